import { formOf } from '@shared/formulas/model';
import { printedText } from '@shared/formulas/output';
import { traceText } from '@shared/solvers/textbook/trace-text';
import { messages, output } from '@shared/words/en/command-line';
import { exploring, type ExploreOptions, type ExploreResult } from '../../library/explore';
import { counting, listing } from '../../library/solutions';
import { commandFor, eachBoard, reply } from '../answer';
import { warn, write } from '../output';

const count = commandFor('count', counting, (result, { flags: { shard, limit } }) => {
  if (result.status) return output.uncounted;
  // Shards print bare numbers, ready to be added up.
  if (shard) return `${result.solutions} ${result.distinct ?? ''}`.trim();
  return output.counted(result, result.solutions === limit);
});

const list = eachBoard('list', listing, async ({ board }, flags) => {
  let isEmpty = true;
  for await (const lines of listing.run(board, flags)) {
    isEmpty = false;
    await write(lines);
  }
  if (isEmpty && !flags.json) warn(messages.nothingToList);
});

function verdictText(result: ExploreResult, options: ExploreOptions): string {
  if (result.status) return output.unexplored(result.states);
  if (!result.violated) return output.explored(result, options.invariant);
  const trace = traceText(result.trace, formOf(options) === 'action');
  return `${output.violated(options.invariant!, result.states)}\n${trace}`;
}

const explore = eachBoard('explore', exploring, async (entry, flags) => {
  const result = await exploring.run(entry.board, flags);
  await reply(entry, flags, result, () => {
    const printed = (result.printed ?? []).map((value) => printedText(value, formOf(flags)));
    return [...printed, verdictText(result, flags)].join('\n');
  });
  if (result.unprinted) warn(messages.outputFull(result.unprinted));
});

export const SOLUTION_COMMANDS = [count, list, explore];
