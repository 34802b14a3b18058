import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import encodeJpeg, { init as startJpeg } from '@jsquash/jpeg/encode.js';
import { range } from '@shared/util/lists';
import { seededRandom } from '@shared/util/random';
import { writeInto } from '../support/app';
import { photographOf, printStyle, randomCamera } from '../support/photographs';
import { ONE_STAR, phonePng, screenSvg, TWO_STARS } from '../support/pictures';
import { figure, median, repeat, report } from './report';

/** A new process each time, so that the figure includes starting a worker and its decoder. */
const PROGRAM = `
  import { readFileSync } from 'node:fs';
  import { readBoards } from 'queenside';
  const start = performance.now();
  const [board] = await readBoards(readFileSync(process.argv[1]));
  console.log(JSON.stringify({ board, ms: performance.now() - start }));`;

function time(title, file, expected, target) {
  const times = repeat(9, () => {
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', PROGRAM, file]);
    const { board, ms } = JSON.parse(printed);
    assert.deepEqual([board.size, board.queens, board.crosses.length], expected);
    return ms;
  });
  report(title, `median ${figure(median(times))} ms`, `${figure(target)} ms`, median(times) < target);
}

async function photographJpeg(board) {
  const random = seededRandom(1);
  const page = screenSvg([board], { ...printStyle('ink', board.size, random), pitch: 200 });
  await startJpeg({ wasmBinary: readFileSync('node_modules/@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm') });
  // Cameras write baseline files.
  const options = { quality: 90, baseline: true, progressive: false };
  return new Uint8Array(await encodeJpeg(photographOf(page, randomCamera(random), [3024, 4032]), options));
}

export async function pictures({ scratch }) {
  const marks = { queens: [45], crosses: range(30) };
  const screenshot = writeInto(scratch, 'phone.png', phonePng({ ...ONE_STAR, ...marks, queens: [40] }));
  time('Read a 1284×2778 phone screenshot, from cold', screenshot, [8, [[5, 0]], 30], 500);
  const photograph = writeInto(scratch, 'page.jpg', await photographJpeg({ ...TWO_STARS, ...marks }));
  time('Read a 12-megapixel photograph, from cold', photograph, [9, [[5, 0]], 30], 2000);
}
