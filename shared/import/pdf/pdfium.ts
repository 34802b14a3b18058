// The package's own classes draw only asynchronously, and tell nothing of where text and shapes lie.
import { PDFiumModule } from '@hyzyla/pdfium';
import code from '@hyzyla/pdfium/dist/pdfium.wasm?bytes';
import { LIMITS } from '../../util/limits';
import { range } from '../../util/lists';
import { fail, ok, type Result } from '../../util/result';
import type { ReadProblem } from '../facts';
import type { Rgba } from '../picture/pixels';
import type { Pdf, Shape, TextRun } from './page';

type Handle = number;
type Pdfium = Record<`_FPDF${string}`, (...args: number[]) => number> & {
  HEAPU8: Uint8Array;
  wasmExports: { malloc(bytes: number): number; free(address: number): void };
  /** Room for the values that a function gives through pointers. */
  scratch: number;
};

// From PDFium's public headers.
const [PASSWORD_ERROR, SECURITY_ERROR] = [4, 5];
const PATH_OBJECT = 2;
const BGRA_BITMAP = 4;
const [WITH_ANNOTATIONS, RGB_ORDER] = [0x01, 0x10];

/** No page of a booklet has so many characters or shapes, and a map's millions are of no use. */
const MOST_ITEMS = 50_000;
/** As a multiple of the type's size: from the start of one character to the next, in the same run. */
const WIDEST_STEP = 2;

const compiled = WebAssembly.compile(code);

function floatsGiven({ HEAPU8, scratch }: Pdfium, count: number): number[] {
  return [...new Float32Array(HEAPU8.buffer, scratch, count)];
}

function textOf(pdfium: Pdfium, page: Handle): TextRun[] {
  const { scratch } = pdfium;
  const text = pdfium._FPDFText_LoadPage(page);
  const runs: TextRun[] = [];
  for (const at of range(Math.min(pdfium._FPDFText_CountChars(text), MOST_ITEMS))) {
    const character = String.fromCodePoint(Math.min(pdfium._FPDFText_GetUnicode(text, at) >>> 0, 0x10ffff));
    pdfium._FPDFText_GetCharOrigin(text, at, scratch, scratch + 8);
    const [x, y] = new Float64Array(pdfium.HEAPU8.buffer, scratch, 2);
    pdfium._FPDFText_GetMatrix(text, at, scratch);
    const size = pdfium._FPDFText_GetFontSize(text, at) * Math.hypot(...floatsGiven(pdfium, 2));
    const run = runs.at(-1);
    const isSpace = /\s/.test(character);
    const goesOn =
      run &&
      Math.abs(size - run.size) < 0.05 * size &&
      Math.hypot(x - run.xs.at(-1)!, 4 * (y - run.y)) < WIDEST_STEP * size;
    // The spaces and line ends that PDFium adds have no place or size of their own.
    if (run && (isSpace || goesOn)) {
      run.text += character;
      run.xs.push(isSpace ? run.xs.at(-1)! : x);
    } else if (!isSpace) runs.push({ text: character, size, x, y, xs: [x] });
  }
  pdfium._FPDFText_ClosePage(text);
  return runs.map((run) => ({ ...run, text: run.text.trimEnd() }));
}

function shapeOf(pdfium: Pdfium, path: Handle): Shape {
  const { scratch } = pdfium;
  const four = [scratch, scratch + 4, scratch + 8, scratch + 12];
  const integersGiven = (count: number): number[] => [
    ...new Int32Array(pdfium.HEAPU8.buffer, scratch, count),
  ];
  pdfium._FPDFPath_GetDrawMode(path, scratch, scratch + 4);
  const isStroked = integersGiven(2)[1] !== 0;
  pdfium[isStroked ? '_FPDFPageObj_GetStrokeColor' : '_FPDFPageObj_GetFillColor'](path, ...four);
  const channels = integersGiven(3).map((channel) => channel.toString(16).padStart(2, '0'));
  pdfium._FPDFPageObj_GetStrokeWidth(path, scratch);
  const [width] = floatsGiven(pdfium, 1);
  pdfium._FPDFPageObj_GetBounds(path, ...four);
  const [left, bottom, right, top] = floatsGiven(pdfium, 4);
  pdfium._FPDFPageObj_GetMatrix(path, scratch);
  return {
    colour: `#${channels.join('')}`,
    strokeWidth: isStroked ? width : 0,
    bounds: { left, bottom, right, top },
    runsUpwards: floatsGiven(pdfium, 4)[3] > 0,
    points: () =>
      range(Math.min(pdfium._FPDFPath_CountSegments(path), MOST_ITEMS)).map((at) => {
        pdfium._FPDFPathSegment_GetPoint(pdfium._FPDFPath_GetPathSegment(path, at), scratch, scratch + 4);
        const [x, y] = floatsGiven(pdfium, 2);
        return { x, y };
      }),
  };
}

function shapesOf(pdfium: Pdfium, page: Handle): Shape[] {
  return range(Math.min(pdfium._FPDFPage_CountObjects(page), MOST_ITEMS))
    .map((at) => pdfium._FPDFPage_GetObject(page, at))
    .filter((object) => pdfium._FPDFPageObj_GetType(object) === PATH_OBJECT)
    .map((path) => shapeOf(pdfium, path));
}

/** A page of any size gets about the same number of pixels. */
function pixelsOf(pdfium: Pdfium, page: Handle): Rgba {
  const sides = [pdfium._FPDF_GetPageWidth(page), pdfium._FPDF_GetPageHeight(page)];
  const ratio = Math.min(100, Math.max(0.01, sides[0] / sides[1] || 1));
  const [width, height] = [ratio, 1 / ratio].map((each) =>
    Math.floor(Math.sqrt(LIMITS.pdfPagePixels * each)),
  );
  const bitmap = pdfium._FPDFBitmap_CreateEx(width, height, BGRA_BITMAP, 0, 0);
  pdfium._FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  pdfium._FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS | RGB_ORDER);
  const start = pdfium._FPDFBitmap_GetBuffer(bitmap);
  const data = pdfium.HEAPU8.slice(start, start + 4 * width * height);
  pdfium._FPDFBitmap_Destroy(bitmap);
  return { width, height, data };
}

/** Each file gets a PDFium of its own, whose memory goes when the file is no longer referred to. */
async function start(onOutOfMemory: () => void): Promise<Pdfium> {
  const module = await compiled;
  const options = {
    print: () => {},
    printErr: () => {},
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object {
      const grow = imports.env.emscripten_resize_heap as (bytes: number) => boolean;
      imports.env.emscripten_resize_heap = (bytes: number): boolean => {
        if (bytes >>> 0 <= LIMITS.pdfMemoryBytes) return grow(bytes);
        onOutOfMemory();
        return false;
      };
      done(new WebAssembly.Instance(module, imports));
      return {};
    },
  };
  const pdfium = (await PDFiumModule(options as never)) as unknown as Pdfium;
  pdfium._FPDF_InitLibrary();
  pdfium.scratch = pdfium.wasmExports.malloc(32);
  return pdfium;
}

export async function openPdf(bytes: Uint8Array): Promise<Result<Pdf, ReadProblem>> {
  let isOutOfMemory = false;
  const pdfium = await start(() => (isOutOfMemory = true));
  const address = pdfium.wasmExports.malloc(bytes.length);
  pdfium.HEAPU8.set(bytes, address);
  let document: Handle;
  try {
    document = pdfium._FPDF_LoadMemDocument(address, bytes.length, 0);
  } catch {
    return fail({ kind: 'damaged-pdf' });
  }
  const isLocked = !document && [PASSWORD_ERROR, SECURITY_ERROR].includes(pdfium._FPDF_GetLastError());
  const pageCount = pdfium._FPDF_GetPageCount(document);
  if (pageCount < 1) return fail({ kind: isLocked ? 'encrypted-pdf' : 'damaged-pdf' });
  if (pageCount > LIMITS.pdfPages) return fail({ kind: 'too-many-pages', count: pageCount });

  let page: Handle = 0;
  return ok({
    pageCount,
    isOutOfMemory: () => isOutOfMemory,
    turnTo(number) {
      pdfium._FPDF_ClosePage(page);
      page = pdfium._FPDF_LoadPage(document, number - 1);
      if (!page) return null;
      return {
        text: () => textOf(pdfium, page),
        shapes: () => shapesOf(pdfium, page),
        pixels: () => pixelsOf(pdfium, page),
      };
    },
  });
}
