import { expect, test } from 'vitest';
import { fillPath } from '@shared/art/shapes';

test('a fill joins squares along a row, but not across its end or a gap', () => {
  expect(fillPath(4, [1, 2, 3, 4, 6, 0])).toBe('M1 0h3v1h-3zM0 1h1v1h-1zM2 1h1v1h-1zM0 0h1v1h-1z');
});
