import { Ellipsis, Footprints, RefreshCw, Scan, SquareX } from '@lucide/vue';
import type { Component } from 'vue';
import type { Challenge } from '@shared/board/puzzle';

export const CHALLENGE_ICONS: Record<Challenge['kind'], Component> = {
  corner: Scan,
  'off-diagonals': SquareX,
  'half-turn': RefreshCw,
  apart: Footprints,
  'no-three': Ellipsis,
};
