<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import type { Preview } from '@shared/import/picture/preview';

const props = defineProps<{ pixels: Preview; label: string }>();
const canvas = useTemplateRef('canvas');

watchPostEffect(() => {
  const { data, width, height } = props.pixels;
  canvas.value?.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
});
</script>

<template>
  <canvas ref="canvas" role="img" :aria-label="label" :width="pixels.width" :height="pixels.height" />
</template>
