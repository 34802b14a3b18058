import code from '@jsquash/webp/codec/dec/webp_dec.wasm?bytes';
import decodeWebp, { init } from '@jsquash/webp/decode.js';
import { stillWebp, webpChunk } from '../chunks';
import { upright } from '../orientation';
import type { Rgba } from '../pixels';
import { moduleOptions } from './options';

export async function decode(file: ArrayBuffer): Promise<Rgba> {
  await init(moduleOptions(code));
  const bytes = new Uint8Array(file);
  return upright(await decodeWebp(stillWebp(bytes).buffer), webpChunk(bytes, 'EXIF'));
}
