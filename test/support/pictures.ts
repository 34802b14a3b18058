import { Resvg } from '@resvg/resvg-js';
import { formatHex } from 'culori';
import { borderPath, darkSquares, fillPath, gridPath, QUEEN_PATH } from '@shared/art/shapes';
import { adjacentSquares, numberedRegions } from '@shared/board/regions';
import { boardsIn } from '@shared/import/picture/find-boards';
import { finish } from '@shared/solvers/work';
import { range, without } from '@shared/util/lists';
import { pick, seededRandom, shuffled } from '@shared/util/random';

// Screenshots as other apps might draw them. Lengths are in squares, except `pitch`, which is a square's pixels.

export const between = (random, least, most) => least + ((most - least) * random(1000)) / 1000;

function starPath(radius) {
  const corner = (index) => {
    const [reach, angle] = [index % 2 ? 0.42 * radius : radius, (index * Math.PI) / 5];
    return `${reach * Math.sin(angle)} ${0.03 - reach * Math.cos(angle)}`;
  };
  return `M${range(10).map(corner).join('L')}z`;
}

const CROWN = 'M-.22 .14L-.29-.16L-.12-.02L0-.25L.12-.02L.29-.16L.22 .14zM-.22 .17h.44v.06h-.44z';
const piece = (paint) => `<path d="${QUEEN_PATH}" ${paint} transform="translate(-.45 -.45) scale(.009)"/>`;
const QUEENS = {
  crown: (ink) => `<path d="${CROWN}" fill="${ink}"/>`,
  gold: () => `<path d="${CROWN}" fill="#f5b91e" stroke="#8a5a10" stroke-width=".025"/>`,
  star: (ink) => `<path d="${starPath(0.42)}" fill="${ink}"/>`,
  hollow: (ink) => `<path d="${starPath(0.33)}" fill="none" stroke="${ink}" stroke-width=".05"/>`,
  disc: (ink) => `<circle r=".3" fill="${ink}"/>`,
  black: (ink) => piece(`fill="${ink}"`),
  white: () => piece('fill="#fff" stroke="#000" stroke-width="4"'),
};

const saltire = (reach, width) => (ink) =>
  `<path d="M-${reach}-${reach}L${reach} ${reach}M-${reach} ${reach}L${reach}-${reach}" stroke="${ink}" stroke-width="${width}" stroke-linecap="round"/>`;
const CROSSES = {
  small: saltire(0.08, 0.035),
  bold: saltire(0.17, 0.11),
  large: saltire(0.3, 0.05),
  red: () => saltire(0.2, 0.07)('#c01818'),
  dot: (ink) => `<circle r=".08" fill="${ink}"/>`,
  greyDot: () => '<circle r=".09" fill="#777"/>',
};

/** A line through points, by an unsteady hand, that differs from square to square. */
function pencilled(square, strokes) {
  const random = seededRandom(square);
  const off = (most) => between(random, -most, most);
  const line = (points) => `M${points.map(([x, y]) => `${x + off(0.035)} ${y + off(0.035)}`).join('L')}`;
  const place = `translate(${off(0.05)} ${off(0.05)}) rotate(${off(10)}) scale(${1 + off(0.15)})`;
  return `<path d="${strokes.map(line).join('')}" transform="${place}" fill="none" stroke="#666" stroke-width=".045" stroke-linecap="round" stroke-linejoin="round"/>`;
}

const onCircle = (radius, turns) =>
  turns.map((turn) => [radius * Math.sin(2 * Math.PI * turn), -radius * Math.cos(2 * Math.PI * turn)]);

/** The bars of a pocket calculator's digits, which stand for print, as the tests load no font. */
const BARS = ['M-1-2h2', 'M1-2v2', 'M1 0v2', 'M-1 2h2', 'M-1 0v2', 'M-1-2v2', 'M-1 0h2'];
const DIGITS = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const digit = (value, height) => (ink) =>
  `<path d="${BARS.filter((_, bar) => (DIGITS[value] >> bar) & 1).join('')}" transform="scale(${height / 4})" stroke="${ink}" stroke-width=".55" stroke-linecap="round"/>`;

/** Marks that a style must ask for by name. */
const RARE_QUEENS = {
  pencil: (_, square) => pencilled(square, [onCircle(0.3, [0, 0.4, 0.8, 0.2, 0.6, 0])]),
  tiny: (ink) => `<path d="${CROWN}" fill="${ink}" transform="scale(.45)"/>`,
  shaded: () =>
    `<radialGradient id="gold"><stop stop-color="#fff3c0"/><stop offset="1" stop-color="#e0a030"/></radialGradient><path d="${starPath(0.33)}" fill="url(#gold)" stroke="#c88a28" stroke-width=".02"/>`,
  dot: CROSSES.dot,
};
const RARE_CROSSES = {
  pencil: (_, square) => pencilled(square, [onCircle(0.25, [0.125, 0.625]), onCircle(0.25, [0.375, 0.875])]),
  pencilDot: (_, square) => pencilled(square, [onCircle(0.02, [0, 0.3, 0.6, 0])]),
  ring: (ink) => `<circle r=".18" fill="none" stroke="${ink}" stroke-width=".05"/>`,
  dash: (ink) => `<path d="M-.22 0h.44" stroke="${ink}" stroke-width=".06"/>`,
};

/** Lightness and chroma in Oklch. */
const TONES = { pastel: [0.84, 0.09], pale: [0.9, 0.05], vivid: [0.72, 0.15], dusk: [0.42, 0.08] };

function paletteOf(size, tone, random) {
  const [[l, c], start] = [TONES[tone], random(360)];
  const colour = (index) =>
    formatHex({ mode: 'oklch', l: l + 0.05 * ((index % 3) - 1), c, h: start + (360 * index) / size });
  return shuffled(range(size).map(colour), random);
}

export const LOOKS = {
  bordered: { line: 0.02, border: 0.07 },
  ruled: { line: 0.025 },
  heavy: { line: 0.04, border: 0.16 },
  walled: { border: 0.06 },
  flat: {},
  tiles: { gap: 0.08, radius: 0.15 },
  pebbles: { gap: 0.16, radius: 0.25 },
  ink: { ground: 'plain', line: 0.02, border: 0.1 },
  dashed: { ground: 'plain', line: 0.025, border: 0.08, dashes: '.1 .1' },
  chess: { ground: 'chess' },
  paper: { ground: 'plain', line: 0.03 },
};

export function randomStyle(look, size, random) {
  const isDark = random(3) === 0;
  const { ground = 'colours' } = LOOKS[look];
  const tone = isDark && random(2) ? 'dusk' : pick(['pastel', 'pale', 'vivid'], random);
  const hasDarkSquares = ground === 'plain' ? isDark : ground === 'colours' && tone === 'dusk';
  const chequers = [
    ['#f0d9b5', '#b58863'],
    ['#eeeed2', '#769656'],
    ['#ffffff', '#cccccc'],
  ];
  return {
    ...LOOKS[look],
    ground,
    tone,
    colours: ground === 'chess' ? pick(chequers, random) : paletteOf(size, tone, random),
    page: isDark ? '#1b1f23' : pick(['#ffffff', '#f4efe2'], random),
    ink: hasDarkSquares ? '#eeeeee' : '#151515',
    pitch: between(random, 24, Math.max(30, Math.min(110, 800 / size))),
    margin: pick([0, 0.3, 1.2, 2], random),
    queen: pick(Object.keys(QUEENS), random),
    cross: pick(Object.keys(CROSSES).slice(0, ground === 'plain' ? undefined : 5), random),
    hasCoordinates: random(3) === 0,
    hasCard: random(3) === 0,
    hasSheen: random(5) === 0,
  };
}

/** Connected regions and scattered marks. It need have no solution. */
export function randomBoard(look, size, random) {
  const squares = shuffled(range(size * size), random);
  const regions = new Map(squares.slice(0, size).map((square, region) => [square, region]));
  while (regions.size < squares.length) {
    const square = pick(squares, random);
    const next = pick(adjacentSquares(size, square), random);
    if (regions.has(square) && !regions.has(next)) regions.set(next, regions.get(square));
  }
  const queens = shuffled(squares, random).slice(0, random(size + 1));
  const crosses = without(squares, queens).slice(0, pick([0, size, squares.length], random));
  const inOrder = (marked) => marked.toSorted((a, b) => a - b);
  const hasRegions = look !== 'chess' && look !== 'paper';
  return {
    rule: hasRegions ? 'regions' : 'classic',
    size,
    givens: [],
    blocked: [],
    regions: hasRegions ? numberedRegions(range(size * size).map((square) => regions.get(square))) : null,
    queens: inOrder(queens),
    crosses: inOrder(crosses),
  };
}

/** Stands for a letter, as the tests load no font. */
const letter = (x, y, height, ink) =>
  `<path d="M0 1V0h.5v.5H0l.5.5" transform="translate(${x} ${y}) scale(${height})" fill="none" stroke="${ink}" stroke-width=".14"/>`;

function drawnBoard({ size, regions, queens, crosses, digits = [] }, style) {
  const { ground, colours, ink, gap = 0, radius = 0, line, border, dashes = 'none' } = style;
  const at = (square, offset) => [(square % size) + offset, Math.floor(square / size) + offset];
  const tile = (square) => {
    const [x, y] = at(square, gap / 2);
    return `<rect x="${x}" y="${y}" width="${1 - gap}" height="${1 - gap}" rx="${radius}" fill="${colours[regions[square]]}" ${gap ? '' : 'shape-rendering="crispEdges"'}/>`;
  };
  const whole = (paint) => `<rect width="${size}" height="${size}" ${paint}/>`;
  const stroke = (path, width, more) =>
    `<path d="${path}" fill="none" stroke="${ink}" stroke-width="${width}" ${more}/>`;
  const mark = (shape) => (square) =>
    `<g transform="translate(${at(square, 0.5)})">${shape(ink, square)}</g>`;
  return [
    style.hasCard &&
      `<rect x="-.8" y="-.8" width="${size + 1.6}" height="${size + 1.6}" rx=".3" fill="${style.page}" filter="url(#shadow)"/>`,
    ground === 'colours' && range(size * size).map(tile),
    ground === 'plain' && whole(`fill="${style.page}"`),
    ground === 'chess' && whole(`fill="${colours[0]}"`),
    ground === 'chess' && `<path d="${fillPath(size, darkSquares(size))}" fill="${colours[1]}"/>`,
    style.chequer && `<path d="${fillPath(size, darkSquares(size))}" fill="${style.chequer}"/>`,
    style.hasSheen && whole('fill="url(#sheen)"'),
    line && stroke(gridPath(size), line, `opacity=".5" stroke-dasharray="${dashes}"`),
    border &&
      stroke(
        borderPath(size, (square) => regions[square]),
        border,
        'stroke-linecap="square"',
      ),
    (line || border) && whole(`fill="none" stroke="${ink}" stroke-width="${1.3 * (border ?? line)}"`),
    style.hasCoordinates &&
      range(size).flatMap((line) => [
        letter(line + 0.42, -0.55, 0.3, '#888'),
        letter(-0.5, line + 0.35, 0.3, '#888'),
      ]),
    queens.map(mark({ ...QUEENS, ...RARE_QUEENS }[style.queen])),
    crosses.map(mark({ ...CROSSES, ...RARE_CROSSES }[style.cross])),
    digits.map((value, square) => value !== null && mark(digit(value, style.digitHeight ?? 0.45))(square)),
  ];
}

/** The boards stand side by side. With a margin, a line of text lies above them and buttons below. */
export function screenSvg(boards, style) {
  const { pitch, margin, below = 2 * margin, stretch = 1 } = style;
  const { size } = boards[0];
  const [width, height] = [boards.length * (size + 2 * margin), size + 2 * margin + below];
  const button = (x) =>
    `<rect x="${x}" y="${size + 2 * margin}" width="${0.4 * width}" height=".9" rx=".45" fill="none" stroke="#888" stroke-width=".03"/>`;
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.round(width * pitch * stretch)}" height="${Math.round(height * pitch)}" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">`,
    '<filter id="shadow"><feDropShadow dx="0" dy=".08" stdDeviation=".12" flood-opacity=".5"/></filter>',
    '<linearGradient id="sheen" x2="1" y2="1"><stop stop-color="#fff" stop-opacity=".05"/><stop offset="1" stop-opacity=".04"/></linearGradient>',
    `<rect width="${width}" height="${height}" fill="${style.page}"/>`,
    margin > 1 && range(2 * size).map((index) => letter(margin + 0.3 * index, 0.05, 0.3, '#888')),
    margin > 1 && [button(0.05 * width), button(0.55 * width)],
    boards.map((board, index) => [
      `<g transform="translate(${margin + index * (size + 2 * margin)} ${margin})">`,
      drawnBoard(board, style),
      '</g>',
    ]),
    '</svg>',
  ];
  return parts.flat(Infinity).filter(Boolean).join('');
}

const rendered = (svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render();

export const pngOf = (svg) => rendered(svg).asPng();

export function pixelsOf(svg, noise = 0, random = null) {
  const { width, height, pixels: data } = rendered(svg);
  if (noise > 0)
    for (let at = 0; at < data.length; at++)
      if (at % 4 < 3) data[at] = Math.max(0, Math.min(255, data[at] + random.below(2 * noise + 1) - noise));
  return { width, height, data };
}

export const PHONE_COLOURS = '#bba3e2 #ffc992 #96beff #b3dfa0 #dfdfdf #ff7b60 #e6f388 #b9b29e #dfa0bf'.split(
  ' ',
);

/** A board on a screen of 1284 × 2778 pixels. */
export function phonePng(board) {
  const pitch = 1284 / (board.size + 1);
  const below = 2778 / pitch - board.size - 1;
  const paint = {
    ground: 'colours',
    colours: PHONE_COLOURS,
    page: '#1b1f23',
    ink: '#151515',
    queen: 'gold',
    cross: 'small',
  };
  return pngOf(screenSvg([board], { ...LOOKS.bordered, ...paint, pitch, margin: 0.5, below }));
}

export function lettered(text) {
  const rows = text.split(' ');
  const regions = numberedRegions([...rows.join('')]);
  return { rule: 'regions', size: rows.length, givens: [], blocked: [], regions, queens: [], crosses: [] };
}

/** Each of these has one solution. */
export const ONE_STAR = lettered('AABBBCCC AABBCCDC AAACCCDD EEAAAFDD EEEAAFDD EEFFFFDD EEEGGHDD EEEGHHDD');
export const TWO_STARS = {
  ...lettered('ABBBCCDDD AAABBCDDD AABBBCCCD AAEEECFDD AAAEEFFFF GGEEEEFFF GGGHHEFFF GGGHHHIII GGHHHHIII'),
  stars: 2,
};

/** A look with nothing left to chance but its colours. */
export const styleOf = (look, size, change = {}) => ({
  ...randomStyle(look, size, seededRandom(size)),
  ...{ pitch: 30, margin: 0.3, hasCard: false, hasSheen: false, queen: 'crown', cross: 'bold' },
  ...change,
});

export const boardsOf = (pixels) => finish(boardsIn(pixels)).boards.map(({ board }) => board);

/** Its boxes stand for regions. */
export const SUDOKU = {
  ...lettered('A'),
  size: 9,
  regions: range(81).map((square) => 3 * Math.floor(square / 27) + Math.floor((square % 9) / 3)),
};

export const randomDigits = (size, random) =>
  range(size * size).map(() => (random(8) < 3 ? 1 + random(9) : null));
