import { FATE } from '../../formulas/explore';
import type { State } from '../../solvers/textbook/rows';
import { candidateCount } from '../../formulas/spaces';
import { counted, grouped, listed } from '../../util/words';
import type { FrameBody } from '../frame';
import { queensOfState, rowsFrame } from './frames';
import type { Moment, StateTree } from './state-tree';

function relationSentence(tree: StateTree, { step, left, newest }: Moment, { n }: State): string {
  const candidates = `the ${grouped(candidateCount(tree.size))} possible states`;
  const solutions = tree.levelsUpTo(newest)[tree.size];
  switch (step) {
    case 'start':
      return `Trying ${candidates} in turn, this is the ${newest === 0 ? 'first' : 'next new one'} for which I holds.`;
    case 'place':
      return `Trying ${candidates} in turn, this is the next new one that R allows. It has n = ${n}.`;
    case 'solution':
      return `n = ${n}, so every row holds a queen: this is solution ${solutions}.`;
    case 'backtrack':
      return `R allows ${tree.fates[left!] === FATE.deadEnd ? 'no' : 'no new'} successor, so the search goes back one state.`;
    case 'exhausted':
      return `Every successor has been tried, which gave ${counted(newest + 1, 'state')} and ${counted(solutions, 'solution')}.`;
  }
}

/** A step of a recorded walk. Under the puzzle's own rule, it is the frame that the `rows` stepper gives. */
export function treeFrame(tree: StateTree, moment: Moment): FrameBody {
  const { step, node, left = node, newest } = moment;
  const { size } = tree;
  const state = tree.stateOf(node);
  const levels = tree.levelsUpTo(newest);
  const column = tree.form === 'action' ? tree.choices[left] : 0;
  const frame = rowsFrame({ step, state, levels, column, isLeaf: tree.fates[left] !== FATE.onward });
  frame.counters.depth = tree.depthUpTo(newest);

  if (step === 'solution' && tree.fates[node] === FATE.falseSolution) {
    const sentence = `n = ${size}, so the formulas make this solution ${levels[size]}. It breaks the puzzle’s own rule.`;
    return { ...frame, step: 'place', line: step, sentence };
  }
  if (tree.form === 'relation')
    return { ...frame, square: undefined, sentence: relationSentence(tree, moment, state) };
  if (column !== size) return frame;
  const sentence = {
    place: `The guard admits place(${size}), which is no column: the row stays empty, and n becomes ${state.n}.`,
    backtrack: `Nothing is left to try with n = ${state.n + 1}, so the search goes back to the state before place(${size}).`,
  }[step as string];
  return { ...frame, square: undefined, sentence: sentence ?? frame.sentence };
}

/** A state that is shown outside the order of the run. */
export function stateFrame(state: State, sentence: string, counters: FrameBody['counters']): FrameBody {
  return { step: 'place', line: '', sentence, state, queens: queensOfState(state), counters };
}

export function pickedSentence(tree: StateTree, node: number, newest: number): string {
  const choices = tree.childrenOf(node, newest).map((child) => `place(${tree.choices[child]})`);
  const onward = tree.form === 'action' ? listed(choices) : counted(choices.length, 'successor');
  const fate = {
    [FATE.onward]: choices.length > 0 ? `Taken from here: ${onward}.` : 'The run has not gone on from it.',
    [FATE.deadEnd]: 'It is a dead end.',
    [FATE.solution]: 'It is a solution.',
    [FATE.falseSolution]: 'It breaks the puzzle’s own rule.',
  }[tree.fates[node]];
  return `You picked a state with n = ${tree.stateOf(node).n}. ${fate} Any step returns to the run.`;
}
