import { decode as decodePng, initSync } from '@jsquash/png/codec/pkg/squoosh_png.js';
import code from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?bytes';
import { pngChunk } from '../chunks';
import { upright } from '../orientation';
import type { Rgba } from '../pixels';

// The package's usual start asks after `Request`, which makes Node load its whole HTTP client.
initSync(code);

export function decode(file: ArrayBuffer): Rgba {
  const bytes = new Uint8Array(file);
  return upright(decodePng(bytes), pngChunk(bytes, 'eXIf'));
}
