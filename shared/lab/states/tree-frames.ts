import { STATE_KIND } from '../../formulas/explore';
import { candidateCount } from '../../formulas/spaces';
import type { State } from '../../solvers/textbook/rows';
import { queensOfState, rowsFrame, type RowsFrame } from './frames';
import type { WalkPosition, StateTree } from './state-tree';

/** What there is to say of a state that the `rows` method could not show: one of the user's formulas, or one out of turn. */
export type WalkFact =
  | { kind: 'initial'; candidates: number; isFirst: boolean }
  | { kind: 'successor'; candidates: number }
  | { kind: 'no-successor' | 'no-new-successor' | 'all-successors-tried' }
  | { kind: 'false-solution' | 'place-no-column' | 'backtrack-no-column' }
  | { kind: 'picked'; fate: keyof typeof STATE_KIND; choices: number[]; namesActions: boolean }
  | { kind: 'traced'; index: number; isLast: boolean };

/** With a `fact`, that is said in place of the step. */
export type WalkFrame = RowsFrame & { fact?: WalkFact };

function relationFact(tree: StateTree, { step, left, newest }: WalkPosition): WalkFact | undefined {
  const candidates = candidateCount(tree.size);
  if (step === 'start') return { kind: 'initial', candidates, isFirst: newest === 0 };
  if (step === 'place') return { kind: 'successor', candidates };
  if (step === 'backtrack')
    return { kind: tree.kinds[left!] === STATE_KIND.deadEnd ? 'no-successor' : 'no-new-successor' };
  return step === 'exhausted' ? { kind: 'all-successors-tried' } : undefined;
}

/** A step of a recorded walk. Under the puzzle's own rule, it is the frame that the `rows` stepper gives. */
export function treeFrame(tree: StateTree, position: WalkPosition): WalkFrame {
  const { step, node, left = node, newest } = position;
  const [state, levels] = [tree.stateOf(node), tree.levelsUpTo(newest)];
  const column = tree.choices[left];
  const frame = rowsFrame({ step, state, levels, column, isLeaf: tree.kinds[left] !== STATE_KIND.onward });
  frame.counters.depth = tree.depthUpTo(newest);

  if (step === 'solution' && tree.kinds[node] === STATE_KIND.falseSolution)
    return { ...frame, fact: { kind: 'false-solution' } };
  if (tree.form === 'relation') return { ...frame, square: undefined, fact: relationFact(tree, position) };
  if (column === tree.size && (step === 'place' || step === 'backtrack'))
    return { ...frame, square: undefined, fact: { kind: `${step}-no-column` } };
  return frame;
}

/** A state that is shown outside the order of the run. */
export function stateFrame(state: State, counters: RowsFrame['counters'], fact?: WalkFact): WalkFrame {
  return { family: 'states', kind: 'start', state, queens: queensOfState(state), counters, fact };
}

export function pickedFact(tree: StateTree, node: number, newest: number): WalkFact {
  const fate = (Object.keys(STATE_KIND) as (keyof typeof STATE_KIND)[]).find(
    (name) => STATE_KIND[name] === tree.kinds[node],
  )!;
  const choices = tree.childrenOf(node, newest).map((child) => tree.choices[child]);
  return { kind: 'picked', fate, choices, namesActions: tree.form === 'action' };
}
