import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { CountReport } from '@shared/jobs/handlers';
import type { SurveyPlace } from '@shared/lab/measuring/survey-place';
import { LIMITS } from '@shared/util/limits';
import { WHOLE } from '@shared/solvers/count/parts';
import { starsOf } from '@shared/board/rules';
import { useLab } from '.';

/** The first solutions, and then the distinct ones that come after those. */
const MOST_ENTRIES = 2 * LIMITS.gallerySolutions;

/** Counts the solutions of the Lab's board, and then meets each one for the gallery and the heat map. */
export const useSurvey = defineStore('survey', () => {
  const lab = useLab();
  const [counting, gathering] = [lab.lastingJob(), lab.lastingJob()];
  const count = shallowRef<CountReport>();
  const place = shallowRef<SurveyPlace>();
  /** How many entries the galleries hold between them, and those that are distinct under symmetry. */
  const [kept, distinct] = [ref(0), shallowRef<number[]>([])];
  const shows = ref<'all' | 'distinct' | 'heat'>('all');
  const [selected, withTraces] = [ref(0), ref(false)];
  const positions: number[] = [];
  /** The gallery keeps one column for each row. */
  const hasGallery = computed(() => starsOf(lab.board) === 1);
  let columns = new Uint8Array();

  function columnsAt(entry: number): number[] {
    const { size } = lab.board;
    return [...columns.subarray(entry * size, (entry + 1) * size)];
  }

  /** Goes on from wherever it stopped. */
  async function gather(): Promise<void> {
    const { board } = lab;
    await gathering.run({ type: 'survey', board, from: place.value }, (batch) => {
      const first = kept.value;
      columns.set(batch.columns, first * board.size);
      kept.value = positions.push(...batch.positions);
      distinct.value = distinct.value.concat(batch.isDistinct.flatMap((is, at) => (is ? [first + at] : [])));
      place.value = batch.place;
    });
  }

  function clear(): void {
    counting.reset();
    gathering.reset();
    count.value = place.value = undefined;
    distinct.value = [];
    positions.length = kept.value = selected.value = 0;
  }
  watch(() => lab.board, clear, { flush: 'sync' });

  async function start(): Promise<void> {
    clear();
    const report = await counting.run({
      type: 'count',
      board: lab.board,
      method: 'auto',
      distinct: true,
      limit: null,
      part: WHOLE,
      workers: null,
      budgetMs: null,
    });
    if (!report) return;
    count.value = report;
    columns = new Uint8Array(lab.board.size * MOST_ENTRIES);
    if (hasGallery.value) await gather();
  }

  return {
    count,
    place,
    kept,
    distinct,
    seen: computed(() => place.value?.seen ?? 0),
    hasGallery,
    counting,
    gathering,
    shows,
    selected,
    withTraces,
    columnsAt,
    positionAt: (entry: number): number => positions[entry],
    start,
    gather,
  };
});
