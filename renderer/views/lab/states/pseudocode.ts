import type { Form } from '@shared/formulas/spaces';
import type { CodeLine } from '../stepping/pseudocode';

function line(text: string, ...names: string[]): CodeLine {
  return { text, isLit: (frame) => names.includes(frame.line) };
}

const VISIT = [
  line('  if the invariant fails, stop', 'check'),
  line('  if n = N, count a solution', 'solution'),
];

export const CODE: Record<Form, CodeLine[]> = {
  action: [
    line('visit(s), from the state with n = 0:', 'start', 'exhausted'),
    ...VISIT,
    line('  for each admissible p: visit(place(p))', 'place'),
    line('  go back to the state before', 'backtrack'),
  ],
  relation: [
    line('visit(s), for each new s with I(s):', 'start', 'exhausted'),
    ...VISIT,
    line('  for each new s′ with R(s, s′): visit(s′)', 'place'),
    line('  go back to the state before', 'backtrack'),
  ],
};
