import { isPicture } from '../picture/signature';

/** A PDF may have this many bytes before its header, and after its end mark. */
const MARGIN = 1024;

export function isPdf(bytes: Uint8Array): boolean {
  return /(?:^|[\r\n]|\xef\xbb\xbf)%PDF-\d/.test(String.fromCharCode(...bytes.subarray(0, MARGIN)));
}

export function isCutShort(pdf: Uint8Array): boolean {
  return !String.fromCharCode(...pdf.subarray(-MARGIN)).includes('%%EOF');
}

/** Whether the boards of an input are looked at, and not parsed. */
export function isPictureOrPdf(input: string | Uint8Array): input is Uint8Array<ArrayBuffer> {
  return input instanceof Uint8Array && (isPdf(input) || isPicture(input));
}
