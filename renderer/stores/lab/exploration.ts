import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Mistake } from '@shared/formulas/mistake';
import { formOf, modelProblem, type Model } from '@shared/formulas/model';
import { printedText } from '@shared/formulas/output';
import type { ExploreBatch } from '@shared/jobs/handlers/explore';
import { StateTree } from '@shared/lab/states/state-tree';
import type { WalkCounts } from '@shared/formulas/explore';
import type { State } from '@shared/solvers/textbook/rows';
import { LIMITS } from '@shared/util/limits';
import { words } from '../../app/words';
import { useLab } from '.';

/** The whole space is walked unasked only if that is quick. */
const UNASKED_MS = 1_000;

export type StatesPanel = 'tree' | 'formulas' | 'levels';

/** The last walk of the state space, and the step of it that is shown. */
export const useExploration = defineStore('exploration', () => {
  const lab = useLab();
  const job = lab.lastingJob();
  const panel = ref<StatesPanel>('tree');
  const isCloseUp = ref(false);
  const findsAll = ref(true);
  const index = ref(0);
  /** While the counter-example is replayed in place of the run: which of its states is shown. */
  const traceIndex = ref<number>();

  /** The formulas that were walked. Those in the editor may have changed since. */
  const model = shallowRef<Model>({ printall: false });
  /** The tree and the lines grow in place, in a new record each time. */
  const found = shallowRef(nothingFound());
  const trace = shallowRef<State[] | null>(null);
  const mistake = shallowRef<Mistake>();
  const problem = computed(() => {
    const fact = modelProblem(model.value, lab.board.size);
    return fact && words.problems(fact);
  });

  function nothingFound(): { tree: StateTree; lines: string[]; unprinted: number; figures?: WalkCounts } {
    return { tree: new StateTree(formOf(model.value), lab.board.size), lines: [], unprinted: 0 };
  }

  /** The last step that can be shown, and why there is no more. */
  const end = computed(() => {
    const { tree, figures } = found.value;
    const solved = findsAll.value || model.value.invariant ? undefined : tree.firstSolutionStep;
    const newest = tree.steps.at(-1) ?? 0;
    const [step, cause] = ((): [number, 'solved' | 'limit' | 'unfinished' | 'violated' | 'exhausted'] => {
      if (solved !== undefined) return [solved, 'solved'];
      if (tree.count < (figures?.states ?? 0)) return [newest, 'limit'];
      if (job.state !== 'done') return [newest, 'unfinished'];
      return trace.value ? [newest, 'violated'] : [tree.exhaustedStep, 'exhausted'];
    })();
    return step > LIMITS.labSteps ? ({ step: LIMITS.labSteps, cause: 'limit' } as const) : { step, cause };
  });

  function forget(): void {
    job.reset();
    found.value = nothingFound();
    trace.value = null;
    mistake.value = traceIndex.value = undefined;
    index.value = 0;
  }
  watch(() => lab.board, forget, { flush: 'sync' });
  watch(findsAll, () => (index.value = 0), { flush: 'sync' });

  function take({ nodes, printed, unprinted, ...figures }: ExploreBatch): void {
    const { tree, lines } = found.value;
    tree.grow(nodes);
    for (const value of printed)
      for (const line of printedText(value, tree.form).split('\n')) lines.push(line);
    found.value = { tree, lines, unprinted, figures };
  }

  async function walk(budgetMs: number | null): Promise<boolean> {
    forget();
    if (problem.value) return false;
    const plan = { board: lab.board, model: model.value, isWatched: true, budgetMs };
    const answer = await job.run({ type: 'explore', ...plan }, take);
    if (!answer) return false;
    if ('mistake' in answer) {
      mistake.value = answer.mistake;
      job.state = 'failed';
    } else if (answer.isFinished) trace.value = answer.trace;
    else job.state = 'stopped';
    return true;
  }

  async function begin(): Promise<void> {
    if (job.state === 'not-begun') await walk(UNASKED_MS);
  }

  /** Walks the whole space, and shows where the walk ended. */
  async function check(formulas = model.value): Promise<void> {
    model.value = formulas;
    if (!(await walk(null))) return;
    index.value = end.value.step;
    if (trace.value && end.value.cause !== 'violated') traceIndex.value = trace.value.length - 1;
  }

  return {
    job,
    panel,
    isCloseUp,
    findsAll,
    index,
    traceIndex,
    model,
    found,
    trace,
    mistake,
    problem,
    end,
    begin,
    check,
  };
});
