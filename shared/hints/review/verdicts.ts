/** What a review calls a queen, in the order of its summary. */
export const VERDICTS = ['deduced', 'guess', 'mistake', 'choice', 'tried', 'helped', 'unjudged'] as const;
export type QueenVerdict = (typeof VERDICTS)[number];

/** What a review can find, and the verdict that follows. */
export const VERDICT_OF = {
  proved: 'deduced',
  early: 'guess',
  unproved: 'guess',
  clash: 'mistake',
  breach: 'mistake',
  'ruled-out': 'mistake',
  'dead-end': 'mistake',
  choice: 'choice',
  tried: 'tried',
  hinted: 'helped',
  solver: 'helped',
  several: 'unjudged',
  'out-of-time': 'unjudged',
  'too-large': 'unjudged',
} satisfies Record<string, QueenVerdict>;
export type Finding = keyof typeof VERDICT_OF;
