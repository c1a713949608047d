import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { assembleStreet, LATEST_EDITION } from '..';
import { pointsIn } from '../../world/model/geometry';
import { groundWith, isInEdition } from './block';
import { blocksOf } from './buildStreet';
import { SHEETS } from './sheets';
import { areaOf, isBlank } from './tiles';

/** Add a row for each new edition. Never change the row of one that has been released. */
const FINGERPRINTS = {
  1: {
    harbour: '0a251351f08a5584',
    garden: '329464709854a2cf',
    tower: '303c598ebad01a81',
    streets: '350028f66cc7e838',
  },
};

const hashOf = (data) =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);

const cellsOf = (ground, size) =>
  pointsIn(areaOf(size)).map(
    ({ x, y }) => 4 * ground.tagAt(x, y) + 2 * ground.isSolid(x, y) + ground.isOpaque(x, y),
  );

/**
 * The parts of a block that decide a street. A block may still be renamed, moved on its sheet or
 * repainted.
 */
function gistOfBlock(block) {
  const { id, role, copies, doors, contents, open, shut } = block;
  const grounds = [doors, []].map((opened) => cellsOf(groundWith(block, opened), block));
  const blanks = [open, shut].map((tiles) =>
    pointsIn(areaOf(block)).map(({ x, y }) => isBlank(tiles, x, y)),
  );
  return [id, role, copies, block.width, doors, contents, grounds, blanks];
}

function gistOfStreet({ map, ground, spawn, exit, teaSeller, gambler, ...more }) {
  const { clearings, posts, pickups, lanterns, banners } = more;
  const places = [spawn, exit, teaSeller, gambler, clearings];
  return [map.width, cellsOf(ground, map), places, posts, pickups, lanterns, banners];
}

const editions = Array.from({ length: LATEST_EDITION }, (_, index) => index + 1);

test.each(editions)('edition %i deals the streets that it always has', (edition) => {
  const blocks = Object.fromEntries(
    SHEETS.map((sheet) => {
      const own = blocksOf(sheet).filter((block) => isInEdition(block, edition));
      return [sheet.name, hashOf(own.map(gistOfBlock))];
    }),
  );
  const dealt = SHEETS.flatMap((_, district) =>
    [1, 20_261_225].map((seed) => assembleStreet({ district, seed, edition })),
  );
  const streets = hashOf(dealt.map(gistOfStreet));
  const row = `${edition}: ${JSON.stringify({ ...blocks, streets })}`;
  const frozen = FINGERPRINTS[edition];
  expect(
    frozen,
    `Edition ${edition} is new. Add this row to FINGERPRINTS:\n${row}\n`,
  ).toBeDefined();

  const next = Object.keys(FINGERPRINTS).length + 1;
  const advice = `Saved runs and replays need edition ${edition} to stay as it is.
If you added a block, set its "edition" to ${next}.
If you changed one, undo that, set its "retired" to ${next}, and change a copy of edition ${next}.
If only "streets" differs, the assembler or the guards' rules have changed, and must not.
If edition ${edition} has not been released, replace its row in FINGERPRINTS with:\n${row}\n`;
  expect({ ...blocks, streets }, advice).toEqual(frozen);
});
