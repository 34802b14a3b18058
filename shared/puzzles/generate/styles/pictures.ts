import { without } from '../../../util/lists';
import type { Level } from '../../levels';
import { drawn, type Sketcher } from './sketch';

/** Motifs side by side under their names, by their width. Each letter is one region. */
const GALLERIES: Record<number, string> = {
  5: `
    heart  crown  house  fungus arrow  cup    boat   note
    AA.AA  A.A.A  ..A..  .AAA.  ..A..  AAAAA  ..A..  ..AAA
    AAAAA  A.A.A  .AAA.  AAAAA  .AAA.  AAAAA  ..AA.  ..A.A
    AAAAA  AAAAA  AAAAA  AAAAA  AAAAA  .AAA.  ..AAA  ..A..
    .AAA.  AAAAA  .BBB.  ..B..  ..A..  ..A..  BBBBB  AAA..
    ..A..  .....  .BBB.  ..B..  ..A..  .AAA.  .BBB.  AAA..`,
  7: `
    heart    crown    house    fungus   fir      umbrella fish     cat      anchor   boat     rook     duck
    .AA.AA.  A..A..A  ...A...  ..AAA..  ...A...  ..AAA..  .......  A.....A  ...A...  ...A...  .A.A.A.  .AA....
    AAAAAAA  A..A..A  ..AAA..  .AAAAA.  ..AAA..  .AAAAA.  ..AA..A  AA...AA  ..AAA..  ...AA..  .AAAAA.  AAAA...
    AAAAAAA  AA.A.AA  .AAAAA.  AAAAAAA  .AAAAA.  AAAAAAA  .AAAAAA  AAAAAAA  ...A...  ...AAA.  ..AAA..  ..AA..A
    AAAAAAA  AAAAAAA  AAAAAAA  AAAAAAA  ..AAA..  ...B...  AAAAAA.  AAAAAAA  ...A...  ...AAAA  ..AAA..  .AAAAAA
    .AAAAA.  AAAAAAA  .BBBBB.  ..BBB..  .AAAAA.  ...B...  .AAAAAA  AAAAAAA  A..A..A  ...A...  ..AAA..  .AAAAAA
    ..AAA..  BBBBBBB  .BBCBB.  ..BBB..  AAAAAAA  .B.B...  ..AA..A  AAAAAAA  AA.A.AA  BBBBBBB  .AAAAA.  ..AAAA.
    ...A...  .......  .BBCBB.  ..BBB..  ...B...  .BBB...  .......  .AAAAA.  .AAAAA.  .BBBBB.  .BBBBB.  .......`,
  9: `
    heart      star       tulip      rocket     butterfly  key        crown      ghost
    .AAA.AAA.  ....A....  .A..A..A.  ....A....  AA.....BB  .AAA.....  ....A....  ...AAA...
    AAAAAAAAA  ....A....  .AA.A.AA.  ...AAA...  AAA...BBB  AAAAA....  A...A...A  ..AAAAA..
    AAAAAAAAA  ...AAA...  .AAAAAAA.  ..AAAAA..  AAAACBBBB  AABAAAAAA  A..AAA..A  .AAAAAAA.
    AAAAAAAAA  AAAAAAAAA  .AAAAAAA.  ..AABAA..  AAAACBBBB  AABAAAAAA  AA.AAA.AA  .ABAAACA.
    AAAAAAAAA  .AAAAAAA.  ..AAAAA..  ..AABAA..  .AAACBBB.  AAAAA.A.A  AAAAAAAAA  .ABAAACA.
    .AAAAAAA.  ..AAAAA..  ....B....  ..AAAAA..  ..AACBB..  .AAA..A.A  AAAAAAAAA  .AAAAAAA.
    ..AAAAA..  ..AAAAA..  .BB.B.BB.  .AAAAAAA.  .AAACBBB.  .........  .AAAAAAA.  .AAAAAAA.
    ...AAA...  .AAA.AAA.  ..BBBBB..  AAAAAAAAA  .AAA.BBB.  .........  .BBBBBBB.  .AAAAAAA.
    ....A....  .A.....A.  ....B....  AA.CCC.AA  .AA...BB.  .........  .........  .A..A..A.`,
};

/** By size and level, the motifs around which a puzzle turns up too seldom, or never. */
const UNSUITED: Record<number, Partial<Record<Level, string>>> = {
  7: { expert: 'house' },
  8: { expert: 'heart house boat' },
  9: { easy: 'cat', medium: 'fir cat', hard: 'fir cat', expert: 'crown fungus fir cat rook' },
  10: { expert: 'heart crown house fungus cat boat rook' },
  11: { easy: 'heart ghost', medium: 'heart tulip butterfly', hard: 'heart butterfly' },
  12: { easy: 'ghost', medium: 'tulip butterfly', hard: 'tulip butterfly ghost' },
};

/** The names, and then the rows, of the motifs that fit within a margin. */
function galleryFor(size: number): string[][] {
  const lines = GALLERIES[size - 3 + (size % 2)].trim().split('\n');
  return lines.map((line) => line.trim().split(/ +/));
}

export function motifsFor({ size, level }: { size: number; level: Level }): string[] {
  return without(galleryFor(size)[0], UNSUITED[size]?.[level]?.split(' ') ?? []);
}

/** A motif within a margin. On a board of even size, its middle row and column are doubled, or else a margin is. */
export const picture: Sketcher = (size, random, _stars, name) => {
  const [names, ...rows] = galleryFor(size);
  const motif = name ? names.indexOf(name) : random(names.length);
  const isMirrored = random(2) === 1;
  const doubled = size % 2 === 0 && random(4) > 0 ? size / 2 : size;
  const inMotif = (line: number): number => (line >= doubled ? line - 2 : line - 1);
  return {
    drawing: drawn(
      size,
      (row, column) => rows[inMotif(row)]?.[motif][inMotif(isMirrored ? size - 1 - column : column)] ?? '.',
    ),
  };
};
