import { computed, reactive, ref, toRefs, watch, type Ref } from 'vue';
import type { Frame, FrameBody } from '@shared/lab/frame';
import { NO_NODE } from '@shared/lab/states/state-tree';
import { pickedSentence, stateFrame, treeFrame } from '@shared/lab/states/tree-frames';
import { initialState } from '@shared/solvers/textbook/rows';
import type { WorkState } from '../../../app/use-job';
import { useExploration } from '../../../stores/lab/exploration';
import type { LabRun } from '../stepping/use-run';

const LAST_WORDS: Record<string, string> = {
  violated: 'This state violates the invariant, so the run stops here.',
  unfinished: 'The walk has not gone beyond this state.',
  limit: 'The Lab draws no more of the run than this.',
};

const NO_STATE: Partial<Record<WorkState, string>> = {
  running: 'The walk is looking for an initial state.',
  done: 'No state satisfies I, so nothing is reached.',
};

export interface Walk {
  run: LabRun;
  index: Ref<number>;
  isPlaying: Ref<boolean>;
  /** A state of the tree that is shown in place of the run's, until the run moves. */
  picked: Ref<number | undefined>;
  /** The state that is shown, the newest that is drawn, and the one that violates the invariant. */
  nodes: Ref<{ shown: number; newest: number; violating: number }>;
}

/** Gives the transport the recorded run or, while that is replayed, the counter-example. */
export function useWalk(): Walk {
  const exploration = useExploration();
  const { found, end, trace, traceIndex } = toRefs(exploration);
  const isPlaying = ref(false);
  const picked = ref<number>();
  const replayed = computed(() => (traceIndex.value === undefined ? null : trace.value));
  const last = computed(() => (replayed.value ? replayed.value.length - 1 : end.value.step));

  const step = computed(() => Math.min(exploration.index, end.value.step));
  const index = computed({
    get: () => traceIndex.value ?? step.value,
    set(to) {
      // A step that the walk has yet to take is shown when it comes.
      const furthest = exploration.job.isRunning ? last.value + 1 : last.value;
      if (to > furthest) isPlaying.value = false;
      exploration[replayed.value ? 'traceIndex' : 'index'] = Math.min(to, furthest);
      picked.value = undefined;
    },
  });
  watch([() => found.value.tree, traceIndex], () => (picked.value = undefined), { flush: 'sync' });
  watch([() => found.value.tree, picked], ([tree, node], [before]) => {
    if (tree !== before || node !== undefined) isPlaying.value = false;
  });

  const moment = computed(() => found.value.tree.count > 0 && found.value.tree.momentAt(step.value));
  const nodes = computed(() => {
    const { tree } = found.value;
    const { node = NO_NODE, newest = NO_NODE } = moment.value || {};
    const violating = end.value.cause === 'violated' ? tree.count - 1 : NO_NODE;
    if (traceIndex.value === undefined) return { shown: picked.value ?? node, newest, violating };
    const shown = picked.value ?? tree.pathTo(violating)[traceIndex.value] ?? NO_NODE;
    return { shown, newest: tree.count - 1, violating };
  });

  function describe(): FrameBody {
    const { tree } = found.value;
    if (!moment.value) {
      const sentence = exploration.problem ?? NO_STATE[exploration.job.state] ?? 'No state has been reached.';
      return stateFrame(initialState(tree.size), sentence, { states: 0, depth: 0, solutions: 0 });
    }
    const frame = treeFrame(tree, moment.value);
    if (picked.value !== undefined) {
      const sentence = pickedSentence(tree, picked.value, nodes.value.newest);
      return stateFrame(tree.stateOf(picked.value), sentence, frame.counters);
    }
    const isLast = index.value === last.value;
    if (replayed.value) {
      const verdict = isLast ? 'This one violates the invariant.' : 'The invariant still holds here.';
      const sentence = `State ${index.value} of the trace. ${verdict}`;
      return { ...stateFrame(replayed.value[index.value], sentence, frame.counters), line: 'check' };
    }
    const lastWords = isLast && LAST_WORDS[end.value.cause];
    if (!lastWords) return frame;
    const line = end.value.cause === 'violated' ? 'check' : frame.line;
    return { ...frame, line, sentence: `${frame.sentence} ${lastWords}` };
  }

  const frame = computed<Frame>(() => {
    const body = describe();
    return { ...body, index: index.value, line: body.line ?? body.step };
  });
  const report = computed(() => ({
    lastIndex: last.value,
    isOver: replayed.value !== null || !['unfinished', 'limit'].includes(end.value.cause),
  }));
  const run = reactive({ job: exploration.job, frame, isReady: true, report }) as LabRun;
  return { run, index, isPlaying, picked, nodes };
}
