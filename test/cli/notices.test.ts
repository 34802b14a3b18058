import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const [, ...entries] = readFileSync('out/THIRD-PARTY-LICENSES.txt', 'utf8').split(
  `\n\n${'-'.repeat(60)}\n\n`,
);
const entryOf = (name) => entries.find((entry) => entry.startsWith(`${name} `));

test('every bundled package has the text of its licence, from build/licences if it ships none', () => {
  expect(entries.length).toBeGreaterThan(20);
  expect(entries.filter((entry) => entry.length < 400)).toEqual([]);
});

test.each([
  [
    '@jsquash/jpeg',
    /libjpeg-turbo Licenses.*based in part on the work of the Independent JPEG Group\..*Thomas G\. Lane/s,
  ],
  ['@jsquash/webp', /Copyright \(c\) 2010, Google Inc.*libwebp/s],
  ['@jsquash/png', /png: Copyright.*Permission is hereby granted/s],
  ['@fontsource-variable/inter', /SIL OPEN FONT LICENSE/],
])('%s has the licences of what it holds', (name, text) => {
  expect(entryOf(name)).toMatch(text);
});

test('each crate that the PNG decoder names in its code is listed', () => {
  const code = readFileSync('node_modules/@jsquash/png/codec/pkg/squoosh_png_bg.wasm', 'latin1');
  const crates = new Set([...code.matchAll(/\/([a-z\d_]+)-\d+\.\d+\.\d+\/src\//g)].map(([, name]) => name));
  expect(crates).toContain('png');
  for (const crate of crates)
    expect(entryOf('@jsquash/png')).toMatch(new RegExp(`^(.*, )?${crate}[,:]`, 'm'));
});
