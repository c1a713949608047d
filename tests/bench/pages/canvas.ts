// Plain canvas 2D: the whole map is painted once, and each frame is a few `drawImage` calls.
import { TILE } from '../../../src/world/model/tileMap';
import { paintChunk } from '../../../src/world/view/paintChunk';
import { startPeer } from './peer';
import { GOLD, write, ZOOM } from './stamps';

const canvas = document.createElement('canvas');
const { backdrop, map, atlas, picture, ready } = await startPeer(canvas);
const context = canvas.getContext('2d');
const ground =
  backdrop?.canvas ??
  paintChunk(map, { images: [atlas], size: TILE * ZOOM }, { ...map, x: 0, y: 0 });

function frame() {
  const { camera, shapes, sprites, labels } = picture();
  context.drawImage(
    ground,
    camera.x,
    camera.y,
    canvas.width,
    canvas.height,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  context.fillStyle = `${GOLD}66`;
  for (const points of shapes) {
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.fill();
  }
  for (const { image, x, y } of sprites) {
    const { left, top, width, height } = image;
    const [atX, atY] = [Math.round(x - width / 2), Math.round(y - height / 2)];
    context.drawImage(image.canvas, left, top, width, height, atX, atY, width, height);
  }
  for (const label of labels) write(context, label.text, label);
  requestAnimationFrame(frame);
}

frame();
ready();
