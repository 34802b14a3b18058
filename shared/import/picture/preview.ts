import type { Work } from '../../solvers/work';
import { projectionOnto, straightened, type Corners } from './photo/perspective';
import { shrunk, type Pixels, type Rgba } from './pixels';

/** A small picture, in the form that `ImageData` takes. */
export interface Preview extends Rgba {
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** A whole picture, upright and reduced. */
export interface Overview extends Preview {
  /** How many pixels of the picture make the side of one here. */
  scale: number;
}

// In pixels.
const BOARD_SIDE = 640;
const OVERVIEW_SIDE = 1200;

function previewOf({ width, height, colours }: Pixels): Preview {
  const data = new Uint8ClampedArray(4 * colours.length);
  const view = new DataView(data.buffer);
  colours.forEach((colour, at) => view.setInt32(4 * at, (colour << 8) | 255));
  return { width, height, data };
}

export function* boardPreview(picture: Rgba, corners: Corners): Work<Preview> {
  return previewOf(yield* straightened(picture, projectionOnto(corners), BOARD_SIDE));
}

export function* overviewOf(picture: Rgba): Work<Overview> {
  const { width, height } = picture;
  const scale = Math.min(width, height, Math.ceil(Math.max(width, height) / OVERVIEW_SIDE));
  return { ...previewOf(yield* shrunk(picture, scale)), scale };
}
