// What the two canvas contenders share: the game's own session and clock, and a picture to draw.
import '../../../src/ui/global.css';
import { drive, scene, size } from './drive';
import { startSession } from './session';
import { ZOOM } from './stamps';

/** The game's play area in stage units: the stage, or for a map the window's own shape. */
const FIELD = {
  width: scene.mode === 'sneak' ? (480 * innerWidth) / innerHeight : 640,
  height: 480,
};

const zoomed = (point) => ({ ...point, x: point.x * ZOOM, y: point.y * ZOOM });

function inPixels({ camera, shapes, sprites, labels }) {
  return {
    camera: { x: Math.round(camera.x * ZOOM), y: Math.round(camera.y * ZOOM) },
    shapes: shapes.map((points) => points.map(zoomed)),
    sprites: sprites.map(zoomed),
    labels: labels.map((label) => ({ ...zoomed(label), size: label.size * ZOOM })),
  };
}

/**
 * Returns `picture()`, which lists what is on the canvas now, from the bottom up: `backdrop` or a
 * `map` under a `camera`, then `shapes`, `sprites` and `labels`.
 */
export async function startPeer(canvas) {
  const { seat, clock } = await startSession();
  await document.fonts.load('600 16px Fredoka');
  const { loadArt } =
    scene.mode === 'sneak' ? await import('./sneakPicture') : await import('./invadersPicture');
  const { paint, ...scenery } = await loadArt(seat.view.get(), FIELD);

  Object.assign(canvas, { width: Math.round(FIELD.width * ZOOM), height: FIELD.height * ZOOM });
  canvas.style.cssText = `display: block; margin: auto; height: ${size === 'native' ? '480px' : '100vh'}`;
  document.body.append(canvas);
  const inUnits = () => paint(seat.view.get());
  return {
    ...scenery,
    picture: ZOOM === 1 ? inUnits : () => inPixels(inUnits()),
    ready: () => drive(seat, clock),
  };
}
