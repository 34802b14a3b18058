type Triple = [number, number, number];
type Matrix = [Triple, Triple, Triple];

function apply(matrix: Matrix, [x, y, z]: Triple): Triple {
  return matrix.map(([a, b, c]) => a * x + b * y + c * z) as Triple;
}

// Björn Ottosson's OKLab, in which distance follows how different two colours look.
const RGB_TO_CONES: Matrix = [
  [0.41222147, 0.53633254, 0.05144599],
  [0.2119035, 0.68069955, 0.10739696],
  [0.08830246, 0.28171884, 0.6299787],
];
const CONES_TO_LAB: Matrix = [
  [0.21045426, 0.79361779, -0.00407205],
  [1.9779985, -2.42859221, 0.45059371],
  [0.02590404, 0.78277177, -0.80867577],
];

/** Full colour vision, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes (2009). */
const VISIONS: Matrix[] = [
  [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
];

function linearRgb(hex: string): Triple {
  const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
  return channels.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  ) as Triple;
}

/** How a colour looks under each kind of vision, in OKLab. */
export function appearances(hex: string): Triple[] {
  return VISIONS.map((vision) =>
    apply(CONES_TO_LAB, apply(RGB_TO_CONES, apply(vision, linearRgb(hex))).map(Math.cbrt) as Triple),
  );
}

/** How different two colours look to the viewer who tells them apart least. About 0.02 is just noticeable. */
export function leastDifference(a: Triple[], b: Triple[]): number {
  return Math.min(
    ...a.map((seen, vision) => Math.hypot(...seen.map((value, axis) => value - b[vision][axis]))),
  );
}
