<script setup lang="ts">
import { computed, nextTick, onUnmounted, ref, shallowRef, watch } from 'vue';
import { boardOf, type Puzzle, type Rule } from '@shared/board/puzzle';
import { squaresOf } from '@shared/board/square';
import { boardSvg } from '@shared/formats/svg';
import { rulesText } from '@shared/game/describe';
import { puzzleTitle } from '@shared/game/game';
import { without } from '@shared/lists';
import { GENERATED_SIZES } from '@shared/puzzles/generate/offer';
import type { Level } from '@shared/puzzles/levels';
import { ask } from '../bridge';
import AppDialog from '../components/AppDialog.vue';
import ChoiceGroup from '../components/ChoiceGroup.vue';
import JobStatus from '../components/JobStatus.vue';
import NumberField from '../components/NumberField.vue';
import { useJob } from '../jobs/use-job';
import { clampSize, LEVEL_OPTIONS, RULE_OPTIONS } from '../recipes';
import { useGame } from '../stores/game';
import { useNotices } from '../stores/notices';
import { makePuzzle } from '../stores/supply';
import { svgUrl } from './pictures';
import PrintSheet, { type PrintedPuzzle } from './PrintSheet.vue';

const SOURCES = [
  ['fresh', 'New puzzles'],
  ['current', 'The game in play'],
] as const;
const MAX_PUZZLES = 48;

const game = useGame();
const job = useJob();
const source = ref<'fresh' | 'current'>('fresh');
const rule = ref<Rule>('regions');
const level = ref<Level>('medium');
const [size, count] = [ref(8), ref(6)];
const sheet = shallowRef<PrintedPuzzle[]>([]);
const rules = ref('');
const isBusy = ref(false);
const progress = computed(() => `Preparing puzzle ${sheet.value.length + 1}…`);
watch(rule, (next) => (size.value = clampSize(next, size.value)));

function clearSheet(): void {
  for (const { puzzle, solution } of sheet.value)
    for (const url of [puzzle, solution]) URL.revokeObjectURL(url ?? '');
  sheet.value = [];
}
onUnmounted(clearSheet);

/** Returns false if the work was cancelled. */
async function addToSheet(puzzle: Puzzle | undefined, title?: string): Promise<boolean> {
  const grade = puzzle && (await job.run({ type: 'grade', puzzle, budgetMs: 5_000 }));
  if (!puzzle || grade === undefined) return false;
  const draw = (queens: number[]): string =>
    svgUrl(boardSvg(boardOf(puzzle, { queens: without(queens, puzzle.givens) }), { isInk: true }));
  const solution = grade?.examples[0] ? draw(squaresOf(grade.examples[0])) : null;
  sheet.value = [
    ...sheet.value,
    { title: title ?? puzzleTitle(puzzle, level.value), puzzle: draw([]), solution },
  ];
  rules.value = rulesText(puzzle);
  return true;
}

async function fillSheet(): Promise<boolean> {
  clearSheet();
  if (source.value === 'current') return addToSheet(game.puzzle, game.game.name);
  const recipe = { rule: rule.value, size: size.value, level: level.value };
  while (sheet.value.length < count.value)
    if (!(await addToSheet(await makePuzzle(job, recipe)))) return false;
  return true;
}

async function print(asPdf: boolean): Promise<void> {
  isBusy.value = true;
  if (await fillSheet()) {
    await nextTick();
    await Promise.all(
      [...document.querySelectorAll<HTMLImageElement>('.print-sheet img')].map((image) => image.decode()),
    );
    if ((await ask('page:print', { asPdf })) === 'saved')
      useNotices().confirm(asPdf ? 'Saved.' : 'Sent to the printer.');
  }
  isBusy.value = false;
}
</script>

<template>
  <AppDialog title="Print puzzles">
    <p class="muted">In black and white, six to a page, with the solutions on a page of their own.</p>
    <ChoiceGroup v-model="source" label="What to print" :options="SOURCES" />
    <template v-if="source === 'fresh'">
      <ChoiceGroup v-model="rule" label="Kind" shows-label :options="RULE_OPTIONS" />
      <ChoiceGroup v-model="level" label="Level" shows-label :options="LEVEL_OPTIONS" />
      <div class="row">
        <NumberField v-model="size" class="grow" label="Size" v-bind="GENERATED_SIZES[rule]" />
        <NumberField v-model="count" class="grow" label="How many" :min="1" :max="MAX_PUZZLES" />
      </div>
    </template>
    <JobStatus :job="job" :label="progress" />
    <PrintSheet :rules="rules" :puzzles="sheet" />
    <template #actions>
      <button class="button" :disabled="isBusy" @click="print(true)">Save as PDF…</button>
      <button class="button primary" :disabled="isBusy" @click="print(false)">Print…</button>
    </template>
  </AppDialog>
</template>
