<script setup lang="ts">
import { Ban } from '@lucide/vue';
import { computed } from 'vue';
import { unsuitedTrait, type Method } from '@shared/solvers/methods';
import { words } from '../../app/words';
import EmptyState from '../../components/EmptyState.vue';
import { useLab } from '../../stores/lab';

/** Shows its slot if the method suits the Lab's board, and otherwise says why it does not. */
const props = defineProps<{ method: Method }>();
const lab = useLab();
const trait = computed(() => unsuitedTrait(props.method, lab.board));
</script>

<template>
  <EmptyState v-if="trait" :icon="Ban" v-bind="words.puzzles.unsuited(trait, words.lab.methods[method])">
    <button class="button" @click="lab.source = 'empty'">{{ words.puzzles.useEmptyBoard }}</button>
  </EmptyState>
  <slot v-else />
</template>
