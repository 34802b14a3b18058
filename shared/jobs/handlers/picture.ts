import type { ReadProblem } from '../../import/facts';
import { decodePicture } from '../../import/picture/decode';
import { overviewOf, type Overview } from '../../import/picture/preview';
import { readPicture, type PictureReading } from '../../import/picture/read-picture';
import type { Work } from '../../solvers/work';
import type { Result } from '../../util/result';
import type { JobContext } from '../context';
import type { RequestOf } from '../requests';

export async function importPicture(
  { bytes, ...options }: RequestOf<'picture'>,
  { now }: JobContext,
): Promise<Work<Result<PictureReading[], ReadProblem> & { overview?: Overview }>> {
  const picture = await decodePicture(bytes);
  return (function* () {
    if (!picture.ok) return picture;
    const read = yield* readPicture(picture.value, now, options);
    return options.previews ? { ...read, overview: yield* overviewOf(picture.value) } : read;
  })();
}
