import { isPictureOrPdf } from '@shared/import/pdf/signature';
import { LIMITS } from '@shared/util/limits';
import { messageOf } from '@shared/util/result';
import { output } from '@shared/words/en/command-line';
import type { Entry } from '../library/operation';
import { readEntries, type BoardFlags } from './input';
import { markFailed, print } from './output';

const LINE_FEED = 0x0a;

/** Unlike `readline`, it keeps only enough of an overlong line for the reader to refuse it. A picture or a PDF has no lines, and comes whole. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const pieces: Buffer[] = [];
  let length = 0;
  let isWhole: boolean | undefined;
  for await (const chunk of input) {
    isWhole ??= isPictureOrPdf(chunk);
    for (let start = 0; start < chunk.length;) {
      const end = (!isWhole && chunk.indexOf(LINE_FEED, start) + 1) || chunk.length;
      if (length <= LIMITS.fileBytes) pieces.push(chunk.subarray(start, end));
      length += end - start;
      start = end;
      if (isWhole || chunk[end - 1] !== LINE_FEED) break;
      length = 0;
      yield Buffer.concat(pieces.splice(0));
    }
  }
  yield Buffer.concat(pieces);
}

/** Lets a program tell which of its lines failed, even one that holds no board. */
function idIn(line: string): unknown {
  try {
    return (JSON.parse(line) as { id?: unknown }).id;
  } catch {
    return undefined;
  }
}

/** Answers each line of standard input as it arrives. A line that fails gets an answer too. */
export async function answerStream(
  flags: BoardFlags,
  answer: (entries: Entry[]) => Promise<void>,
): Promise<void> {
  let number = 0;
  for await (const bytes of linesOf(process.stdin)) {
    number++;
    const line = bytes.toString().trim();
    if (!line) continue;
    try {
      await answer(await readEntries(bytes, flags, output.line(number)));
    } catch (error) {
      markFailed(error);
      const message = messageOf(error);
      await print(flags.json, { id: idIn(line), status: 'failed', message }, () => output.failed(message));
    }
  }
}
