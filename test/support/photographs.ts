import { projectionOnto } from '@shared/import/picture/photo/perspective';
import { range } from '@shared/util/lists';
import { FastRandom, pick } from '@shared/util/random';
import { between, LOOKS, pixelsOf, randomStyle } from './pictures';

// Photographs of what screenSvg draws, as a phone might take them.

/** Black on newsprint, unless the look has colours. */
export function printStyle(look, size, random) {
  const style = { ...randomStyle(look, size, random), page: '#f4efe2', ink: '#222', margin: 1.2, below: 1 };
  const isPlain = LOOKS[look].ground === 'plain';
  const weights = isPlain && style.border && { border: between(random, 0.055, 0.11) };
  const colours = style.tone === 'dusk' ? printStyle(look, size, random).colours : style.colours;
  const marks = isPlain && { queen: 'pencil', cross: pick(['pencil', 'pencilDot'], random) };
  return { ...style, ...weights, ...marks, colours, pitch: 44, hasCard: false };
}

/** Lengths are shares of the page, but for `blur` in pixels and `noise` in levels. */
export function randomCamera(random) {
  return {
    turn: between(random, -0.3, 0.3),
    tilt: [between(random, -0.2, 0.2), between(random, -0.25, 0.25)],
    bend: between(random, -0.012, 0.012),
    falloff: between(random, 0, 0.45),
    shadow: pick([0, 0.25, 0.45], random),
    lightAngle: between(random, 0, 2 * Math.PI),
    tint: range(3).map(() => between(random, 0.8, 1)),
    blur: random(2),
    noise: random(7),
    zoom: between(random, 0.8, 1.1),
  };
}

export const STEADY = { ...randomCamera(() => 0), tilt: [0, 0], bend: 0, tint: [1, 1, 1], zoom: 1 };

function blurred(data, step) {
  return data.map((value, at) => ((data[at - step] ?? value) + 2 * value + (data[at + step] ?? value)) / 4);
}

/** The page lies on a dark table. `frame` is the photograph's width and height, if they matter. */
export function photographOf(svg, camera, frame = null) {
  const { turn, tilt, bend, falloff, shadow, lightAngle, tint, blur, noise, zoom } = camera;
  const page = pixelsOf(svg);
  const [width, height] = frame ?? [page.width, page.height].map((side) => Math.round(1.25 * zoom * side));
  const reach = 0.63 * Math.max(page.width / width, page.height / height);
  const seen = [-1, 1, 1, -1].map((across, corner) => {
    const down = corner < 2 ? -1 : 1;
    const depth = reach * (1 + (tilt[0] * across + tilt[1] * down) / 2);
    const [x, y] = [across * width * depth, down * height * depth];
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    return { x: page.width / 2 + x * cos - y * sin, y: page.height / 2 + x * sin + y * cos };
  });
  const project = projectionOnto(seen);
  const [lightX, lightY] = [Math.cos(lightAngle), Math.sin(lightAngle)];
  let data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [u, v] = [(pixel % width) / width, Math.floor(pixel / width) / height];
    const flat = project(u, v);
    const x = flat.x + bend * page.height * Math.sin(5 * v);
    const y = flat.y + bend * page.height * Math.sin(6 * u);
    const along = (u - 0.5) * lightX + (v - 0.5) * lightY;
    const light = (1 - falloff * (along + 0.7)) * (1 - shadow / (1 + Math.exp(40 * (0.1 - along))));
    const isOnPage = x >= 0 && y >= 0 && x < page.width - 1 && y < page.height - 1;
    for (let channel = 0; channel < 3; channel++) {
      const at = 4 * (Math.floor(y) * page.width + Math.floor(x)) + channel;
      const inRow = (from) => page.data[from] + (x % 1) * (page.data[from + 4] - page.data[from]);
      const value = isOnPage
        ? inRow(at) + (y % 1) * (inRow(at + 4 * page.width) - inRow(at))
        : 90 - 25 * channel;
      data[4 * pixel + channel] = value * light * tint[channel];
    }
  }
  for (let pass = 0; pass < blur; pass++) data = blurred(blurred(data, 4), 4 * width);
  const random = new FastRandom(width);
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] += random.below(2 * noise + 1) - noise;
  return { width, height, data };
}
