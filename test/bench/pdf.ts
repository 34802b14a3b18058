import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { boardSvg } from '@shared/formats/svg';
import { range } from '@shared/util/lists';
import { writeInto } from '../support/app';
import { drawn, pdfOf, scanned } from '../support/pdf';
import { pixelsOf, TWO_STARS } from '../support/pictures';
import { figure, report } from './report';

const PROGRAM = `
  import { readFileSync } from 'node:fs';
  import { readBoards } from 'queenside';
  const start = performance.now();
  const { length } = await readBoards(readFileSync(process.argv[1]));
  console.log(JSON.stringify({ length, ms: performance.now() - start, mb: process.resourceUsage().maxRSS / 1024 }));`;

export function pdf({ scratch }) {
  function read(page, pages, boardsToPage) {
    const file = writeInto(scratch, 'pages.pdf', pdfOf(range(pages).map(() => page)));
    const run = JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', PROGRAM, file]));
    assert.equal(run.length, pages * boardsToPage);
    return { ms: run.ms / pages, mb: run.mb };
  }
  const four = range(4).map((at) => drawn(TWO_STARS, 45 + 265 * (at % 2), at < 2 ? 750 : 420, 240));
  const scan = scanned(pixelsOf(boardSvg(TWO_STARS, { isInk: true })));
  const [four20, few, many] = [read(four, 20, 4), read(scan, 20, 1), read(scan, 100, 1)];
  report(
    'Read a drawn PDF page of four boards',
    `mean ${figure(four20.ms)} ms`,
    '1,000 ms',
    four20.ms < 1000,
  );
  report('Read a scanned PDF page', `mean ${figure(few.ms)} ms`, '1,000 ms', few.ms < 1000);
  report(
    'Peak memory for 20 and for 100 scanned pages',
    `${figure(few.mb)} MB and ${figure(many.mb)} MB`,
    'within 20%',
    many.mb < 1.2 * few.mb,
  );
}
