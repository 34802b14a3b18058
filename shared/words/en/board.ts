import type { Square } from '../../board/square';
import { regionLetter } from '../../board/units';
import { dimensions, grouped } from './grammar';
import { names } from './names';

/** A drawn board, and the controls that play steps back on it. */
export const board = {
  name: (size: number) => `${dimensions(size)} board`,
  /** A square's spoken name is a list: "d4, queen, clashing, region B". */
  separator: ', ',
  contents: {
    empty: 'empty',
    attacked: 'attacked',
    cross: 'cross',
    blocked: 'blocked',
    queen: 'queen',
    given: 'given',
    trial: 'trial',
    clashing: 'clashing',
    note: (others: Square[], size: number) => `note with ${names.squares(others, { size })}`,
    trialNote: (others: Square[], size: number) => `trial note with ${names.squares(others, { size })}`,
    colours: { blue: 'blue circle', orange: 'orange triangle', green: 'green diamond' },
    region: (region: number) => `region ${regionLetter(region)}`,
  },
  huge: {
    label: 'The solution. Drag or use the arrow keys to pan; scroll or use plus and minus to zoom.',
    rows: (first: number, last: number, oneIn: number) =>
      `Rows ${grouped(first)} to ${grouped(last)}${oneIn > 1 ? `, drawing one queen in ${grouped(oneIn)}` : ''}`,
    zoomOut: 'Zoom out',
    zoomIn: 'Zoom in',
    whole: 'Whole board',
  },
  playback: {
    title: 'Playback',
    start: 'Back to the start',
    back: 'Step back',
    play: 'Play steps',
    pause: 'Pause',
    playKey: 'Play or pause (K)',
    forward: 'Step forward',
    end: 'Run to the end',
    step: 'Step',
    speed: 'Speed',
    perSecond: (steps: number) => `${grouped(steps)} a second`,
  },
};
