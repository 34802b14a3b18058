export function escapeXml(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\p{Cc}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
function csvCell(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = /^\s*[-=+@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv(rows: readonly (readonly (string | number | null)[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('');
}

/** Sixty characters of up to four bytes each stay within every file system's 255. */
const FILE_NAME_LENGTH = 60;

/** A name that is one harmless file name on Windows, macOS and Linux. */
export function safeFileName(name: string, extension: string): string {
  const plain = name.toWellFormed().replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069<>:"/\\|?*]/gu, '-');
  const stem =
    [...plain]
      .slice(0, FILE_NAME_LENGTH)
      .join('')
      .replace(/^[-. ]+|[. ]+$/g, '') || 'Queenside';
  const isReserved = /^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(?:\.|$)/i.test(stem);
  return `${isReserved ? '_' : ''}${stem}.${extension}`;
}
