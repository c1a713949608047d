import { COSTUME_SHEETS } from '../../../src/art/heroine/costumes';
import { GAMBLER_SHEET, GUARD_SHEET } from '../../../src/art/opponents/walkers';
import { ITEMS } from '../../../src/art/props/items';
import { TOWN_TILES } from '../../../src/art/tiles';
import { formatTicks } from '../../../src/engine/ticks';
import { coneOf, SIGHT_RANGE } from '../../../src/modes/sneak/model/guards/senses';
import { coverIn } from '../../../src/modes/sneak/model/run';
import { cameraIn } from '../../../src/modes/sneak/view/selectors';
import { formatGold } from '../../../src/rules/money';
import { rasterise } from '../../../src/ui/render/canvas';
import { centreOf, directionOf, middleOf } from '../../../src/world/model/geometry';
import { vectorOf } from '../../../src/world/model/headings';
import { coneOutline } from '../../../src/world/model/sight';
import { TILE } from '../../../src/world/model/tileMap';
import { positionOf } from '../../../src/world/model/walker';
import { isInView } from '../../../src/world/view/camera';
import { strideOf } from '../../../src/world/view/drawStride';
import { cut, fill, GOLD, INK, PAPER, stamp, ZOOM } from './stamps';

function hudStamp(cover) {
  return stamp(220, 72, (context) => {
    fill(context, cover >= 1 ? '#000' : '#fff', 'M32 2L2 19v34l30 17z');
    fill(context, cover === 2 ? '#000' : '#fff', 'M32 2l30 17v34L32 70z');
    fill(context, INK, 'M70 17h140v38H70z');
    for (let hp = 0; hp < 5; hp += 1) {
      fill(context, '#fff', `M${80 + hp * 22} ${hp % 2 ? '25h32l-16 22z' : '47h32l-16-22z'}`);
    }
  });
}

export async function loadArt(opening, field) {
  const viewport = { ...field, safe: { x: 0, y: 76, width: field.width - 64, height: 404 } };
  const right = field.width - 680;
  const { map } = opening.run.district;
  const [{ width, height }] = map.picture.images;
  const atlas = await rasterise(TOWN_TILES, width * ZOOM, height * ZOOM);
  const [rin, guard, gambler, items] = await Promise.all(
    [COSTUME_SHEETS.courier, GUARD_SHEET, GAMBLER_SHEET, ITEMS].map((sheet) => cut(sheet, 48)),
  );
  const huds = [0, 1, 2].map(hudStamp);
  const plate = stamp(150, 38, (context) => fill(context, INK, 'M0 0h150v38H0z'));

  function paint(now) {
    const { run } = now;
    const area = cameraIn(now, viewport);
    const camera = { x: Math.round(area.x * TILE), y: Math.round(area.y * TILE) };
    const onStage = ({ x, y }) => ({ x: x * TILE - camera.x, y: y * TILE - camera.y });
    const sprites = [];
    const shapes = [];
    function add(image, point, lift = 0) {
      const { x, y } = onStage(point);
      if (isInView(area, point, 2)) sprites.push({ image, x, y: y - lift });
    }

    add(items.exit, middleOf(run.district.exit));
    for (const { kind, tile } of run.pickups) add(items[kind], centreOf(tile));
    add(gambler['down-still'], centreOf(run.district.gambler), 11);
    for (const one of run.guards) {
      const cone = coneOf(one);
      if (!isInView(area, cone.eye, SIGHT_RANGE)) continue;
      const outline = [{ x: 0, y: 0 }, ...coneOutline(run.district.ground, cone)];
      shapes.push(outline.map(({ x, y }) => onStage({ x: cone.eye.x + x, y: cone.eye.y + y })));
      add(guard[`${directionOf(vectorOf(one.heading))}-${strideOf(one.walker)}`], cone.eye, 11);
    }
    add(rin[`${run.player.facing}-${strideOf(run.player)}`], positionOf(run.player), 11);
    sprites.push(
      { image: huds[coverIn(run)], x: 120, y: 40 },
      { image: rin['down-still'], x: 42, y: 52 },
      { image: plate, x: right + 553, y: 39 },
      { image: items.coin, x: right + 498, y: 39 },
    );
    const labels = [
      { text: formatGold(run.purse), x: right + 522, y: 39, size: 17, colour: GOLD },
      { text: formatTicks(run.tick), x: right + 575, y: 39, size: 17, colour: PAPER },
      { text: run.line?.line ?? '', x: field.width / 2, y: 460, size: 14, colour: PAPER },
    ];
    return { camera, shapes, sprites, labels };
  }

  return { map, atlas, paint };
}
