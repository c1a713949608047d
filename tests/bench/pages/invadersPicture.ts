import { BACKGROUNDS } from '../../../src/art/backgrounds';
import { BATTERY, SPIRITS } from '../../../src/art/props/invaders';
import { livesIn } from '../../../src/modes/invaders/model/arena';
import { SQUARES } from '../../../src/modes/invaders/model/board';
import { lessonFor } from '../../../src/modes/invaders/view/lessons';
import * as looks from '../../../src/modes/invaders/view/looks';
import { rasterise } from '../../../src/ui/render/canvas';
import { cut, DUSK, fill, GOLD, INK, PAPER, stamp, write, ZOOM } from './stamps';

const HEXAGON = 'M11 0h22l11 22-11 22H11L0 22z';

function squareStamps(square) {
  const numbered = (side, ground, path, size, colour) =>
    stamp(side, side, (context) => {
      fill(context, ground, path);
      write(context, square, { x: side / 2, y: side / 2 + 1, size, colour });
    });
  return {
    lit: numbered(44, GOLD, HEXAGON, 27, INK),
    dark: numbered(44, DUSK, 'M4 4h36v36H4z', 18, PAPER),
    echo: numbered(20, GOLD, 'M10 0a10 10 0 1 0 .1 0z', 16, INK),
  };
}

/** Redraws a shield's bitmap only when it has worn. */
function shieldStamps(whole) {
  const drawn = [];
  return (shield) => {
    const slot = (drawn[shield.id] ??= { image: stamp(64, 48, () => {}) });
    if (slot.shield === shield) return slot.image;
    slot.shield = shield;
    const context = slot.image.canvas.getContext('2d');
    context.clearRect(0, 0, 64, 48);
    for (const scrap of shield.scraps) {
      const [x, y] = [scrap.x - shield.x + 30, scrap.y - shield.y + 22];
      context.drawImage(
        whole.canvas,
        whole.left + x * ZOOM,
        y * ZOOM,
        4 * ZOOM,
        4 * ZOOM,
        x,
        y,
        4,
        4,
      );
    }
    return slot.image;
  };
}

export async function loadArt() {
  const sky = await rasterise(BACKGROUNDS.sky, 1280 * ZOOM, 480 * ZOOM);
  const spirits = await cut(SPIRITS, 32);
  const battery = await cut(BATTERY, 64, 48);
  const life = (await cut(BATTERY, 40, 30)).cannon;
  const squares = SQUARES.map(squareStamps);
  const worn = shieldStamps(battery.shield);
  const backdrop = stamp(640, 480, (context) => {
    context.drawImage(sky, -320, 0, 1280, 480);
    fill(context, INK, 'M0 0h640v34H0z');
  });

  function paint({ arena }) {
    const { cannon, saucer, board, flares, tick } = arena;
    const sprites = [];
    const add = (image, x, y) => sprites.push({ image, x, y });
    const addLook = ({ frame, x, y }) => add(spirits[frame], x, y);
    const labels = [
      { text: `Score ${arena.score}`, x: 56, y: 17, size: 18, colour: GOLD },
      { text: `Wave ${arena.wave}`, x: 320, y: 17, size: 18, colour: PAPER },
      { text: lessonFor(arena) ?? '', x: 320, y: 272, size: 17, colour: PAPER },
    ];

    for (const shield of arena.shields) add(worn(shield), shield.x, shield.y);
    add(battery[looks.cannonFrame(arena)], cannon.x, 381);
    squares.forEach(({ lit, dark }, index) =>
      add(board.lit.includes(index + 1) ? lit : dark, 200 + 48 * index, 454),
    );
    for (let index = 0; index < livesIn(arena); index += 1) add(life, 608 - 30 * index, 15);
    for (const alien of arena.rack.aliens) addLook(looks.alienLook(alien));
    for (const shot of arena.shots) addLook(looks.shotLook(shot));
    for (const bomb of arena.bombs) addLook(looks.bombLook(bomb, tick));
    if (saucer) add(battery.saucer, saucer.x, saucer.y);
    board.lit.forEach((square, index) =>
      add(squares[square - 1].echo, cannon.x + 24 * (index - (board.lit.length - 1) / 2), 417),
    );
    for (const flare of flares) {
      if (flare.kind !== 'points') addLook(looks.flareLook(flare, tick));
      else labels.push({ ...looks.popLook(flare, tick), size: 15, colour: PAPER });
    }
    return { camera: { x: 0, y: 0 }, shapes: [], sprites, labels };
  }

  return { backdrop, paint };
}
