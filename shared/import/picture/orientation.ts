import { viewOf } from './chunks';
import type { Rgba } from './pixels';

const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

/** From 1 to 8, as EXIF numbers the ways to turn and mirror a picture. */
function orientationIn(exif: Uint8Array): number {
  // Some programs keep the "Exif" heading that JPEG requires.
  const tiff = viewOf(exif.subarray(exif[0] === 0x45 ? 6 : 0));
  try {
    const isLittleEndian = tiff.getUint8(0) === 0x49;
    const table = tiff.getUint32(4, isLittleEndian);
    for (let entry = 0; entry < tiff.getUint16(table, isLittleEndian); entry++) {
      const at = table + 2 + entry * ENTRY_BYTES;
      if (tiff.getUint16(at, isLittleEndian) === ORIENTATION_TAG)
        return tiff.getUint16(at + 8, isLittleEndian);
    }
  } catch {
    // Viewers show a picture with broken EXIF data as it is stored.
  }
  return 1;
}

/** The picture as a viewer shows it. */
export function upright(stored: Rgba & { data: Uint8ClampedArray }, exif: Uint8Array | null): Rgba {
  const orientation = exif ? orientationIn(exif) : 1;
  if (orientation < 2 || orientation > 8) return stored;
  const isTransposed = orientation > 4;
  const mirrorsColumns = [2, 3, 7, 8].includes(orientation);
  const mirrorsRows = [3, 4, 6, 7].includes(orientation);
  const [width, height] = isTransposed ? [stored.height, stored.width] : [stored.width, stored.height];
  const from = new Uint32Array(stored.data.buffer, stored.data.byteOffset, width * height);
  const to = new Uint32Array(from.length);
  for (let y = 0; y < stored.height; y++)
    for (let x = 0; x < stored.width; x++) {
      const column = mirrorsColumns ? stored.width - 1 - x : x;
      const row = mirrorsRows ? stored.height - 1 - y : y;
      to[isTransposed ? column * width + row : row * width + column] = from[y * stored.width + x];
    }
  return { width, height, data: new Uint8ClampedArray(to.buffer) };
}
