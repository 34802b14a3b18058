import type { ReadProblem } from '../../import/facts';
import { pictureBoards, type FoundBoards } from '../../import/found-boards';
import type { Pdf } from '../../import/pdf/page';
import { readPdf } from '../../import/pdf/read-pdf';
import { isCutShort, isPdf } from '../../import/pdf/signature';
import { decodePicture } from '../../import/picture/decode';
import type { Rgba } from '../../import/picture/pixels';
import { boardPreview, overviewOf, type Overview, type Preview } from '../../import/picture/preview';
import { readPicture } from '../../import/picture/read-picture';
import type { Work } from '../../solvers/work';
import { fail, ok, type Result } from '../../util/result';
import type { JobContext } from '../context';
import type { RequestOf } from '../requests';

type Read<T> = Result<T, ReadProblem>;

export interface Previews {
  overview: Overview;
  /** Of the board between the corners, if any were given. */
  straightened?: Preview;
  pageCount: number;
}

/** PDFium is 4 MB, so it is loaded only for a PDF. */
async function openPdf(bytes: Uint8Array): Promise<Read<Pdf>> {
  return (await import('../../import/pdf/pdfium')).openPdf(bytes);
}

/** A picture, or one page of a PDF. */
async function pixelsIn(bytes: Uint8Array, page = 1): Promise<Read<{ pixels: Rgba; pageCount: number }>> {
  if (!isPdf(bytes)) {
    const picture = await decodePicture(bytes);
    return picture.ok ? ok({ pixels: picture.value, pageCount: 1 }) : picture;
  }
  const pdf = await openPdf(bytes);
  if (!pdf.ok) return pdf;
  const pixels = pdf.value.turnTo(page)?.pixels();
  return pixels ? ok({ pixels, pageCount: pdf.value.pageCount }) : fail({ kind: 'damaged-pdf' });
}

/** Every board in a picture or a PDF or, with `corners`, the one that lies between them. */
export async function importPicture(
  { bytes, page, stars, corners }: RequestOf<'picture'>,
  { now }: JobContext,
): Promise<Work<Read<FoundBoards>>> {
  const source = await (isPdf(bytes) && !corners ? openPdf(bytes) : pixelsIn(bytes, page));
  return (function* () {
    if (!source.ok) return source;
    if ('turnTo' in source.value) return yield* readPdf(source.value, isCutShort(bytes), { now, stars });
    const read = yield* readPicture(source.value.pixels, now, { stars, corners });
    return read.ok ? ok(pictureBoards(read.value.map((each) => ({ ...each, page })))) : read;
  })();
}

/** Made when a board is looked at, so that a file of hundreds holds no picture of each. */
export async function previewPicture({
  bytes,
  page,
  corners,
}: RequestOf<'preview'>): Promise<Work<Read<Previews>>> {
  const source = await pixelsIn(bytes, page);
  return (function* () {
    if (!source.ok) return source;
    const { pixels, pageCount } = source.value;
    const straightened = corners && (yield* boardPreview(pixels, corners));
    return ok({ overview: yield* overviewOf(pixels), straightened, pageCount });
  })();
}
