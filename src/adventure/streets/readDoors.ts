import { DIRECTIONS } from '../../engine/directions';
import { contains, neighbour, pointsIn, type Point } from '../../world/model/geometry';
import type { Ground } from '../../world/model/ground';
import { groundWith, refuse, SPAN, type Block, type Door } from './block';
import { areaOf, grown } from './tiles';

const DOOR_WIDTH = 3;

function openEdgeOf(block: Block, ground: Ground): Point[] {
  const inner = grown(areaOf(block), -1);
  return pointsIn(areaOf(block)).filter(
    (tile) => !contains(inner, tile) && !ground.isSolid(tile.x, tile.y),
  );
}

/** Finds the opening in each of a block's `door` rectangles. The block has no doors yet. */
export function readDoors(block: Block, drawn: Pick<Door, 'id' | 'area' | 'isEntrance'>[]): Door[] {
  const edge = openEdgeOf(block, groundWith(block, []));
  const doors = drawn.map((door): Door => {
    const { x, y, width, height } = door.area;
    if (x < 0 || y < 0 || x + width > block.width || y + height > block.height) {
      refuse(block, `door ${door.id} sticks out of the block`);
    }
    const sill = edge.filter((tile) => contains(door.area, tile));
    const [first, tile, last] = sill;
    const side = tile && DIRECTIONS.find((way) => !contains(areaOf(block), neighbour(tile, way)));
    const isInRow = first && last && last.x - first.x + last.y - first.y === DOOR_WIDTH - 1;
    if (!tile || !side || !isInRow || sill.length !== DOOR_WIDTH) {
      const demand = `must hold ${DOOR_WIDTH} open tiles in a row on the block's edge`;
      refuse(block, `door ${door.id} ${demand}, and holds ${sill.length}`);
    }
    const along = side === 'up' || side === 'down' ? tile.x : tile.y;
    if (along % SPAN !== (SPAN - 1) / 2) {
      const demand = 'its middle must be the 3rd, 8th, 13th or 18th tile of its side';
      refuse(block, `door ${door.id} is in the wrong place, at ${block.spell(tile)}: ${demand}`);
    }
    return { ...door, side, sill, tile };
  });
  const [gap] = openEdgeOf(block, groundWith({ ...block, doors }, []));
  if (!gap) return doors;
  const door = doors.find(({ area }) => contains(area, gap));
  const cause = door ? `door ${door.id} is still open when shut` : 'its edge is open with no door';
  return refuse(block, `${cause}, at ${block.spell(gap)}`);
}
