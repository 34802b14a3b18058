// Small PDFs, written by hand. A page is a list of drawing operators, or `{ content, image }`.
import { deflateSync } from 'node:zlib';

export function pdfOf(pages, { trailer = '', box = '0 0 595 842' } = {}) {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '',
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];
  const add = (object) => `${objects.push(object)} 0 R`;
  const stream = (keys, data) => {
    const packed = deflateSync(data).toString('latin1');
    return add(`<< ${keys} /Filter /FlateDecode /Length ${packed.length} >>\nstream\n${packed}\nendstream`);
  };
  const kids = pages.map((page) => {
    const { content = page, image } = page;
    const keys = image && `/Subtype /Image /Width ${image.width} /Height ${image.height} /BitsPerComponent 8`;
    const scan = image
      ? `/XObject << /Scan ${stream(`${keys} /ColorSpace /DeviceGray`, image.greys)} >>`
      : '';
    const contents = stream('', Buffer.from(content.join('\n'), 'latin1'));
    return add(
      `<< /Type /Page /Parent 2 0 R /MediaBox [${box}] /Contents ${contents} /Resources << /Font << /F 3 0 R >> ${scan} >> >>`,
    );
  });
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(' ')}] >>`;
  let text = '%PDF-1.4\n';
  const table = objects.map((object, at) => {
    const entry = `${String(text.length).padStart(10, '0')} 00000 n \n`;
    text += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return entry;
  });
  const size = objects.length + 1;
  const end = `trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${text.length}\n%%EOF\n`;
  return Buffer.from(`${text}xref\n0 ${size}\n0000000000 65535 f \n${table.join('')}${end}`, 'latin1');
}

export const written = (text, x = 50, y = 790) => `BT /F 16 Tf ${x} ${y} Td (${text}) Tj ET`;

/** A board of thin lines and thick walls, with a star for each queen, from its top left corner. */
export function drawn({ size, regions, queens }, left = 100, top = 750, side = 380) {
  const [lines, walls] = [[], [`0 0 ${size} ${size} re`]];
  regions.forEach((region, square) => {
    const [x, y] = [square % size, Math.floor(square / size)];
    if (x > 0) (regions[square - 1] === region ? lines : walls).push(`${x} ${y} m ${x} ${y + 1} l`);
    if (y > 0) (regions[square - size] === region ? lines : walls).push(`${x} ${y} m ${x + 1} ${y} l`);
  });
  const stars = queens.map((square) => {
    const tips = [0, 2, 4, 1, 3].map((tip, at) => {
      const [dx, dy] = [Math.sin, Math.cos].map((wave) => 0.38 * wave(0.4 * Math.PI * tip));
      const place = [(square % size) + 0.5 + dx, Math.floor(square / size) + 0.53 - dy];
      return `${place.map((each) => each.toFixed(3)).join(' ')} ${at ? 'l' : 'm'}`;
    });
    return `${tips.join(' ')} f`;
  });
  const unit = side / size;
  return `q ${unit} 0 0 ${-unit} ${left} ${top} cm 2 J .02 w ${lines.join(' ')} S .1 w ${walls.join(' ')} S ${stars.join(' ')} Q`;
}

/** A page that is one grey picture, a little askew. */
export function scanned({ width, height, data }) {
  const greys = Uint8Array.from({ length: width * height }, (_, at) => data[4 * at + 1]);
  const tall = (500 * height) / width;
  return { content: [`500 12 ${-0.024 * tall} ${tall} 55 60 cm /Scan Do`], image: { width, height, greys } };
}
