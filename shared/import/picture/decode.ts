import { imageMeta } from 'image-meta';
import { LIMITS } from '../../util/limits';
import { fail, ok, type Result } from '../../util/result';
import type { ReadProblem } from '../facts';
import type { Rgba } from './pixels';
import { pictureKind, type PictureKind } from './signature';

/** Each is a few hundred kilobytes, so only the one that is needed is loaded. */
const DECODERS: Partial<
  Record<PictureKind, () => Promise<{ decode(file: ArrayBuffer): Rgba | Promise<Rgba> }>>
> = {
  PNG: () => import('./decoders/png'),
  JPEG: () => import('./decoders/jpeg'),
  WebP: () => import('./decoders/webp'),
};

/** As much as JPEG allows. A decoder keeps several rows at a time, and the reader several numbers for each column. */
const LONGEST_SIDE = 65_535;

export async function decodePicture(bytes: Uint8Array): Promise<Result<Rgba, ReadProblem>> {
  const kind = pictureKind(bytes);
  const load = kind && DECODERS[kind];
  if (!load) return fail({ kind: 'unsupported-picture', format: kind });
  const { decode } = await load();
  try {
    const { width, height } = imageMeta(bytes);
    if (width * height > LIMITS.picturePixels)
      return fail({ kind: 'too-many-pixels', width, height, limit: LIMITS.picturePixels });
    if (Math.max(width, height) > LONGEST_SIDE)
      return fail({ kind: 'picture-too-long', width, height, limit: LONGEST_SIDE });
    return ok(await decode(new Uint8Array(bytes).buffer));
  } catch {
    return fail({ kind: 'damaged-picture', format: kind });
  }
}
