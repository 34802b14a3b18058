import { ROLES } from '@shared/formulas/syntax';
import { words } from '../../../app/words';
import { useExploration } from '../../../stores/lab/exploration';

/** The formulas that were walked, so that a picture of the rooks' states never passes for the queens'. */
export function formulaNotes(): string[] {
  const { model } = useExploration();
  return ROLES.flatMap((role) =>
    model[role] ? words.exploring.formula(words.formulas.fields[role], model[role]) : [],
  );
}

/** How much of the walk a picture of this many states shows. */
export function walkNote(shown: number): string {
  const { job, trace, found } = useExploration();
  const all = found.figures?.states ?? 0;
  const text = words.exploring;
  if (job.state !== 'done') return text.showsUnfinished(shown);
  const share = shown === all ? text.showsAll(all) : text.showsFirst(shown, all);
  return trace ? text.showsViolated(shown, all) : share;
}
