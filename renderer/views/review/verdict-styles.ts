import { Check, Dice3, Ellipsis, Lightbulb, Route, Split, X } from '@lucide/vue';
import type { Component } from 'vue';
import type { QueenVerdict } from '@shared/hints/review/verdicts';

/** The fills are dark enough for a white icon, on any square and in both themes. */
export const VERDICT_STYLES: Record<QueenVerdict, { icon: Component; fill: string }> = {
  deduced: { icon: Check, fill: '#1b8150' },
  guess: { icon: Dice3, fill: '#b56200' },
  mistake: { icon: X, fill: '#cf2f2f' },
  choice: { icon: Split, fill: '#2672b8' },
  tried: { icon: Route, fill: '#6f6983' },
  helped: { icon: Lightbulb, fill: '#6650e0' },
  unjudged: { icon: Ellipsis, fill: '#6f6983' },
};
