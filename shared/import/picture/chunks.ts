// PNG and WebP files are lists of named chunks. Their decoders pass over those for orientation and animation.

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const nameAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));

export function pngChunk(file: Uint8Array, name: string): Uint8Array | null {
  const view = viewOf(file);
  for (let at = 8, length; at + 8 <= file.length; at += length + 12) {
    length = view.getUint32(at);
    if (nameAt(file, at + 4) === name) return file.subarray(at + 8, at + 8 + length);
  }
  return null;
}

export function webpChunk(file: Uint8Array, name: string): Uint8Array | null {
  const view = viewOf(file);
  for (let at = 12, length; at + 8 <= file.length; at += 8 + length + (length % 2)) {
    length = view.getUint32(at + 4, true);
    if (nameAt(file, at) === name) return file.subarray(at + 8, at + 8 + length);
  }
  return null;
}

/** An animated WebP file's first frame, as a file of its own. A still one is left as it is. */
export function stillWebp(file: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const frame = webpChunk(file, 'ANMF');
  if (!frame) return file;
  // Both files begin with a header of this length, which ends with the flags and the picture's size.
  const [header, flagsAt, sizeAt] = [30, 20, 24];
  const hasAlpha = 0x10;
  const [size, picture] = [frame.subarray(6, 12), frame.subarray(16)];
  const sideAt = (bytes: Uint8Array, at: number): number => viewOf(bytes).getUint32(at, true) % 2 ** 24;
  // The limit on pixels was checked against the canvas alone.
  if ([0, 3].some((at) => sideAt(frame, 6 + at) > sideAt(file, sizeAt + at)))
    throw new RangeError('Frame too large');
  const still = new Uint8Array(header + picture.length);
  still.set(file.subarray(0, header));
  viewOf(still).setUint32(4, still.length - 8, true);
  still[flagsAt] &= hasAlpha;
  still.set(size, sizeAt);
  still.set(picture, header);
  return still;
}
