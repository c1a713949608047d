import { draw, seedRandom, type Random } from '../../engine/random';
import type { District } from '../../modes/sneak';
import { middleOf, tileUnder } from '../../world/model/geometry';
import { withSolid } from '../../world/model/ground';
import { arrange } from './arrange';
import { isInEdition, PLAYED_ROLES, type Block } from './block';
import { isGoodStreet } from './checkStreet';
import { BLOCKS_BY_ROLE, chooseBlocks } from './chooseBlocks';
import { tradersIn } from './contents';
import { draftOf, type Draft } from './draft';
import { readSheet } from './readSheet';
import { addInfill, addScenery } from './scenery';
import type { Sheet } from './sheets';
import { groundOf, mapOf } from './tiles';
import { withTrim } from './trim';

/** A set of blocks gets several tries, or blocks with few doors would seldom be seen. */
const TRIES = { sets: 500, arrangements: 20 };

const read = new WeakMap<Sheet, Block[]>();

/** A sheet is read when its district is first asked for. */
export function blocksOf(sheet: Sheet): Block[] {
  const blocks =
    read.get(sheet) ?? readSheet(`${sheet.name}.json`, sheet.tiled, sheet.backdrop.isOpaque);
  read.set(sheet, blocks);
  return blocks;
}

function findDraft({ name, kinds, backdrop }: Sheet, blocks: Block[], random: Random): Draft {
  for (const role of PLAYED_ROLES) {
    const { length } = blocks.filter((block) => block.role === role && !block.isMirrored);
    if (length >= BLOCKS_BY_ROLE[role]) continue;
    throw new Error(
      `${name}.json needs ${BLOCKS_BY_ROLE[role]} of the role "${role}", and has ${length}`,
    );
  }
  for (let sets = 0; sets < TRIES.sets; sets += 1) {
    const chosen = chooseBlocks(blocks, kinds, random);
    for (let tries = 0; chosen && tries < TRIES.arrangements; tries += 1) {
      const plan = arrange(chosen, random);
      const draft = plan && draftOf(plan, backdrop.isOpaque, random);
      if (draft && isGoodStreet(draft)) return draft;
    }
  }
  throw new Error(
    `${name}.json: its blocks make no fair street. See docs/blocks.md for what one needs.`,
  );
}

function finish(sheet: Sheet, id: string, blocks: Block[], random: Random): District {
  const { title, background, tune, backdrop } = sheet;
  const { tiles, contents } = findDraft(sheet, blocks, random);
  addInfill(tiles, blocks, random);
  backdrop.join?.(tiles, random);
  addScenery(tiles, blocks, random);
  backdrop.fill(tiles, random);
  const map = mapOf(id, tiles, withTrim(tiles, groundOf(tiles, false), backdrop.shore));

  const { spawns, teaSellers, gamblers, ...rest } = contents;
  const [spawn, goal] = [spawns[0], rest.clearings.at(-1)];
  if (!spawn || !goal) throw new Error(`${id} has no spawn or no clearing`);
  return {
    ...rest,
    id,
    title,
    background,
    tune,
    map,
    ground: withSolid(map.ground, tradersIn(contents)),
    spawn,
    backDoor: null,
    exit: { ...tileUnder(middleOf(goal)), width: 1, height: 1 },
    teaSeller: teaSellers[0],
    gambler: gamblers[0] ?? null,
    triggers: [],
    hints: [],
    hasTricks: true,
  };
}

/** Builds a street from the blocks that a sheet has in an edition. */
export function buildStreet(sheet: Sheet, seed: number, edition: number): District {
  const blocks = blocksOf(sheet).filter((block) => isInEdition(block, edition));
  const id = `${sheet.name}-${edition}-${seed}`;
  return draw(seedRandom(seed), (random) => finish(sheet, id, blocks, random))[0];
}
