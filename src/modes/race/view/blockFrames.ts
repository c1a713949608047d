import type { MeadowFrame } from '../../../art/tiles/meadow';
import { noiseAt, surfaceAt, type World } from '../../../world/model/blocks';
import type { Sighting } from '../../../world/model/search';

const GRASSES = ['grass-a', 'grass-b', 'grass-c'] as const;
const GROWTH = [...GRASSES, ...GRASSES, ...GRASSES, 'flowers', 'flowers', 'mushrooms'] as const;

/** The picture of a lit block. */
export function frameOf(world: World, { tile, surface }: Sighting): MeadowFrame {
  if (surface === 'goal') return 'goal';
  const luck = noiseAt(1, tile.x, tile.y);
  const block = surfaceAt(world, tile);
  if (block === 'stone') return luck < 0.7 ? 'stone-a' : 'stone-b';
  if (block === 'boulder' || block === 'bush' || block === 'stump') return block;
  return GROWTH[Math.floor(luck * GROWTH.length)] ?? 'grass-a';
}
