import type { MeadowFrame } from '../../../../art/tiles/meadow';
import { noiseAt } from '../../../../world/model/blocks';
import type { LitBlock } from '../../model/lantern';

const GRASSES = ['grass-a', 'grass-b', 'grass-c'] as const;
const GROWTH = [...GRASSES, ...GRASSES, ...GRASSES, 'flowers', 'flowers', 'mushrooms'] as const;

/** The picture of a lit block. */
export function frameOf({ tile, surface }: LitBlock): MeadowFrame {
  const luck = noiseAt(1, tile.x, tile.y);
  if (surface === 'stone') return luck < 0.7 ? 'stone-a' : 'stone-b';
  if (surface !== 'grass') return surface;
  return GROWTH[Math.floor(luck * GROWTH.length)] ?? 'grass-a';
}
