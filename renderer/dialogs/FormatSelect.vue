<script setup lang="ts" generic="Choice extends string">
import { FORMAT_GROUPS, type Format } from '@shared/formats/write';
import { words } from '../app/words';

/** The formats in their groups. Pictures are only written, as SVG and as PNG. */
const props = defineProps<{ label: string; hasPictures?: boolean }>();
const choice = defineModel<Choice>({ required: true });

function offered(formats: Format[]): (Format | 'png')[] {
  return formats.flatMap((format) =>
    format !== 'svg' ? format : props.hasPictures ? (['png', 'svg'] as const) : [],
  );
}
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <select v-model="choice" class="input grow">
      <slot />
      <optgroup v-for="(formats, group) in FORMAT_GROUPS" :key="group" :label="words.exchange.groups[group]">
        <option v-for="format in offered(formats)" :key="format" :value="format">
          {{ words.exchange.formats[format] }}
        </option>
      </optgroup>
    </select>
  </label>
</template>
