import type { ReadProblem } from '../../import/facts';
import { decodePicture } from '../../import/picture/decode';
import { readPicture, type PictureReading } from '../../import/picture/read-picture';
import type { Work } from '../../solvers/work';
import type { Result } from '../../util/result';
import type { JobContext } from '../context';
import type { RequestOf } from '../requests';

export async function importPicture(
  { bytes, stars }: RequestOf<'picture'>,
  { now }: JobContext,
): Promise<Work<Result<PictureReading[], ReadProblem>>> {
  const picture = await decodePicture(bytes);
  return (function* () {
    return picture.ok ? yield* readPicture(picture.value, now, stars) : picture;
  })();
}
