import { exchange } from '@shared/words/en/exchange';
import { hints } from '@shared/words/en/hints';
import { lab } from '@shared/words/en/lab';
import { problems } from '@shared/words/en/problems';
import { reading } from '@shared/words/en/reading';
import { setter } from '@shared/words/en/setter';

/**
 * The one place where the library and the command line choose the language of `reason`, `sentence` and refusals.
 * They load only these parts of the catalogue, so as to start sooner.
 */
export const words = { exchange, hints, lab, problems, reading, setter };
