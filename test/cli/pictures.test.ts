import { expect, test } from 'vitest';
import { queenside } from '../support/cli';
import { drawn, pdfOf } from '../support/pdf';
import { phonePng, pngOf, TWO_STARS } from '../support/pictures';

test('a picture is a BOARD, whose stars are worked out unless they are given', () => {
  const picture = phonePng(TWO_STARS);
  const solved = queenside(['solve', '-', '--json'], picture);
  expect([JSON.parse(solved.stdout).queens.length, solved.stderr]).toEqual([18, '']);
  const stated = queenside(['convert', '-', '--json', '--stars', 1], picture);
  expect(JSON.parse(stated.stdout)).toEqual({ size: 9, regions: expect.any(Array) });
  expect(stated.stderr).toContain('several solutions');
});

test('a picture that has no board, or is cut short, is bad input', () => {
  const blank = pngOf('<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"/>');
  for (const [bytes, cause] of [
    [blank, /^[^\n]*No board was found[^\n]*\n$/],
    [pdfOf([[]]).subarray(0, 50), /^[^\n]*damaged or incomplete\.\n$/],
    [blank.subarray(0, 50), /^[^\n]*damaged or incomplete\.\n$/],
  ])
    expect(queenside(['convert', '-'], bytes)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
});

test('a PDF is a BOARD, with or without --stream, and what is left out is told', () => {
  const pdf = pdfOf([[drawn(TWO_STARS)]]);
  for (const flags of [[], ['--stream']])
    expect(JSON.parse(queenside(['solve', '-', ...flags, '--json'], pdf).stdout).queens).toHaveLength(18);
  expect(queenside(['convert', '-', '--stars', 1], pdf).stderr).toContain('several solutions');
  const { stdout, stderr } = queenside(['convert', 'test/fixtures/booklet-v2.pdf', '--json']);
  expect(JSON.parse(stdout.split('\n')[12])).toEqual({ id: 'Knights', size: 11, rule: 'amazons' });
  expect(stderr).toContain('Left out: 11 answers on pages 5 and 6.');
}, 60_000);
