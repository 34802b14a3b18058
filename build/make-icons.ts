// Draws the app icon, and writes it in every form that the three systems want.
import { writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import png2icons from 'png2icons';
import { QUEEN_PATH } from '../shared/art/shapes';

const LINUX_SIZES = [16, 32, 48, 64, 128, 256, 512];

/** macOS expects a wider margin around the tile than the others do. */
function iconSvg(margin: number): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${100 + 2 * margin} ${100 + 2 * margin}">
  <linearGradient id="sky" x2="0" y2="1"><stop stop-color="#7460ee"/><stop offset="1" stop-color="#3b2a9e"/></linearGradient>
  <clipPath id="tile"><rect width="100" height="100" rx="22.5"/></clipPath>
  <g clip-path="url(#tile)">
    <path d="M0 0h100v100H0z" fill="url(#sky)"/>
    <path d="M0 0h50v100h50V50H0z" fill="#fff" opacity="0.09"/>
  </g>
  <path d="${QUEEN_PATH}" fill="#1b1250" opacity="0.35" transform="translate(8 12) scale(0.84)"/>
  <path d="${QUEEN_PATH}" fill="#fff8e8" transform="translate(8 10) scale(0.84)"/>
</svg>
`;
}

function png(svg: string, size: number): Buffer {
  return new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng();
}

function write(path: string, contents: Buffer | string | null): void {
  if (!contents) throw new Error(`${path} could not be made.`);
  writeFileSync(path, contents);
}

const icon = iconSvg(3);
write('renderer/assets/icon.svg', icon);
for (const size of LINUX_SIZES) write(`build/icons/${size}x${size}.png`, png(icon, size));
write('build/icons/icon.ico', png2icons.createICO(png(icon, 1024), png2icons.BICUBIC, 0, false, true));
write('build/icons/icon.icns', png2icons.createICNS(png(iconSvg(12), 1024), png2icons.BICUBIC, 0));
