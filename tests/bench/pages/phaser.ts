// Phaser's canvas renderer, with pooled images and texts, and a tilemap for the map.
import * as Phaser from 'phaser';
import { TILE } from '../../../src/world/model/tileMap';
import { startPeer } from './peer';
import { stamp, ZOOM } from './stamps';

const canvas = document.createElement('canvas');
const { backdrop, map, atlas, picture, ready } = await startPeer(canvas);

const SIDE = TILE * ZOOM;
const MIDDLE = { x: canvas.width / 2, y: canvas.height / 2 };

const GLOW = stamp(128, 128, (context) => {
  const glow = context.createRadialGradient(64, 64, 0, 64, 64, 64);
  glow.addColorStop(0, 'rgb(255 165 82 / 0.42)');
  glow.addColorStop(0.45, 'rgb(255 140 82 / 0.16)');
  glow.addColorStop(1, 'rgb(232 113 141 / 0)');
  context.fillStyle = glow;
  context.fillRect(0, 0, 128, 128);
});

/** Shows `items` on as many pooled objects, and hides the rest. */
function pooled(make, update) {
  const pool = [];
  return (items) => {
    items.forEach((item, index) => update((pool[index] ??= make()).setVisible(true), item));
    for (let spare = items.length; spare < pool.length; spare += 1) pool[spare].setVisible(false);
  };
}

class Bench extends Phaser.Scene {
  sheets = new Map();

  frameOf(image) {
    const { canvas: source, left, top, width, height } = image;
    if (!this.sheets.has(source)) {
      this.sheets.set(source, this.textures.addImage(`sheet${this.sheets.size}`, source));
    }
    return (image.frame ??= this.sheets
      .get(source)
      .add(`${left} ${top}`, 0, left, top, width, height));
  }

  addImage(x, y, image) {
    const frame = this.frameOf(image);
    return this.add.image(x, y, frame.texture, frame.name);
  }

  addMap() {
    const { width, height, lights } = map;
    this.textures.addImage('tiles', atlas);
    for (const { cells } of map.picture.layers) {
      const data = Array.from({ length: height }, (_, y) =>
        Array.from(cells.subarray(y * width, (y + 1) * width), (id) => id - 1),
      );
      const tilemap = this.make.tilemap({ data, tileWidth: SIDE, tileHeight: SIDE });
      tilemap.createLayer(0, tilemap.addTilesetImage('tiles'));
    }
    this.glows = lights.map(({ x, y, radius }) =>
      this.addImage(x * SIDE, y * SIDE, GLOW)
        .setScale((radius * TILE) / 64)
        .setBlendMode(Phaser.BlendModes.SCREEN),
    );
  }

  create() {
    if (map) this.addMap();
    else this.addImage(MIDDLE.x, MIDDLE.y, backdrop);
    this.cones = this.add.graphics().setScrollFactor(0);
    this.showSprites = pooled(
      () => this.add.image(0, 0, '__DEFAULT').setScrollFactor(0),
      (object, { image, x, y }) => {
        const frame = this.frameOf(image);
        if (object.frame !== frame) object.setTexture(frame.texture, frame.name);
        object.setPosition(Math.round(x), Math.round(y));
      },
    );
    this.showLabels = pooled(
      () => this.add.text(0, 0, '').setOrigin(0.5).setScrollFactor(0).setDepth(1),
      (object, { text, x, y, size, colour }) => {
        if (!object.text && text) object.setStyle({ font: `600 ${size}px Fredoka`, color: colour });
        object.setText(text).setPosition(Math.round(x), Math.round(y));
      },
    );
    ready();
  }

  update() {
    const { camera, shapes, sprites, labels } = picture();
    this.cameras.main.setScroll(camera.x, camera.y);
    for (const glow of this.glows ?? []) {
      const reach = glow.displayWidth / 2;
      const [across, down] = [glow.x - camera.x - MIDDLE.x, glow.y - camera.y - MIDDLE.y];
      glow.setVisible(Math.abs(across) < MIDDLE.x + reach && Math.abs(down) < MIDDLE.y + reach);
    }
    this.cones.clear().fillStyle(0xffd98a, 0.4);
    for (const points of shapes) this.cones.fillPoints(points, true);
    this.showSprites(sprites);
    this.showLabels(labels);
  }
}

new Phaser.Game({
  type: Phaser.CANVAS,
  canvas,
  canvasStyle: canvas.style.cssText,
  width: canvas.width,
  height: canvas.height,
  banner: false,
  // The ground covers every pixel.
  clearBeforeRender: false,
  audio: { noAudio: true },
  scene: Bench,
});
