import { withCue } from '../../../engine/cues';
import { withDeed } from '../../../rules/deeds';
import { heal, hurt, MAX_HP } from '../../../rules/health';
import type { Shape } from '../../../rules/janken';
import { gold } from '../../../rules/money';
import { isFull, limitOf, withToken } from '../../../rules/pouch';
import { contains, isSame, type Point } from '../../../world/model/geometry';
import { coverOf, type Cover } from '../../../world/model/ground';
import { standAt, tileOf } from '../../../world/model/walker';
import type { Pickup, Trigger } from './district';
import { COVER_VARIABLE, coverAt, coverIn, remark, say, type Run } from './run';
import type { Instruction } from './script';
import { adjust, type Adjustment } from './tricks/adjust';

const SAFE_TICKS = 90;
const COIN_WORTH = gold(2);

export function takeHit(run: Run, amount = run.rules.hitCost ?? 1): Run {
  const safeUntilTick = run.tick + SAFE_TICKS;
  const health = hurt(run.health, run.harmless ? 0 : amount);
  const hpLost = run.hpLost + run.health.hp - health.hp;
  return withCue({ ...run, health, hits: run.hits + 1, hpLost, safeUntilTick }, 'hit');
}

function setVariable(run: Run, variable: number, value: number): Run {
  if (run.variables[variable] === value) return run;
  return { ...run, variables: { ...run.variables, [variable]: value } };
}

export function writeCover(run: Run, tile: Point): Run {
  return setVariable(run, COVER_VARIABLE, coverAt(run, run.rules, tile));
}

export function obey(run: Run, instruction: Instruction | Adjustment): Run {
  switch (instruction.do) {
    case 'refill':
    case 'alert':
      return adjust(run, instruction);
    case 'hud':
      return { ...run, hudShown: instruction.shown };
    case 'set':
      return setVariable(run, instruction.variable, instruction.value);
    case 'costume':
      return withCue({ ...run, costume: instruction.costume }, 'win');
    case 'heal':
      return withCue({ ...run, health: heal(run.health, instruction.amount) }, 'heal');
    case 'hurt':
      return instruction.amount > 0 ? takeHit(run, instruction.amount) : run;
    case 'say':
      return say(run, instruction.speaker, instruction.line);
    case 'teleport': {
      // No trigger fires on landing, so two teleports cannot bounce the player for ever.
      const tile = { x: instruction.x, y: instruction.y };
      return writeCover({ ...run, player: standAt(tile, run.player.facing) }, tile);
    }
    case 'gambler':
      return { ...run, wantsGambler: true };
  }
}

function spring(run: Run, { id, once, script }: Trigger): Run {
  if (run.spentTriggers.includes(id)) return run;
  return script.reduce(obey, once ? { ...run, spentTriggers: [...run.spentTriggers, id] } : run);
}

/** A token that does not fit in the pouch stays on the map. */
function collectToken(run: Run, taken: Run, shape: Shape): Run {
  const { kit } = run;
  if (!kit) return run;
  if (isFull(kit.pouch)) {
    return withCue(remark(run, 'Rin', `My pouch holds only ${limitOf(kit.pouch)}.`), 'dud');
  }
  return withCue({ ...taken, kit: { ...kit, pouch: withToken(kit.pouch, shape) } }, 'token');
}

function collect(run: Run, pickup: Pickup): Run {
  // Tea stays on the map until the player needs it.
  if (pickup.kind === 'tea' && run.health.hp === MAX_HP) return run;
  const taken = { ...run, pickups: run.pickups.filter((other) => other !== pickup) };
  if (pickup.kind === 'tea') return obey(taken, { do: 'heal', amount: 1 });
  if (pickup.kind === 'coin') return withCue({ ...taken, purse: run.purse + COIN_WORTH }, 'coin');
  if (pickup.kind !== 'ward') return collectToken(run, taken, pickup.kind);
  const warded = withCue({ ...taken, charms: run.charms + 1 }, 'payout');
  return remark(warded, 'Rin', 'A paper ward! It will take one bomb for me.');
}

function cheer(run: Run): Run {
  return run.hunt && !run.hunt.rivalFirst ? say(run, 'Rin', 'I won the race!') : run;
}

/** The first to the platform takes as many of its tokens as fit. */
function takePrize(run: Run): Run {
  const { hunt, kit } = run;
  if (!hunt || !kit || hunt.prize.length === 0) return run;
  const pouch = hunt.prize.reduce(withToken, kit.pouch);
  return withCue({ ...run, hunt: { ...hunt, prize: [] }, kit: { ...kit, pouch } }, 'token');
}

function countCover(run: Run, from: Point, tile: Point): Run {
  const coverOn = ({ x, y }: Point): Cover => coverOf(run.ground.tagAt(x, y));
  const [before, after] = [coverOn(from), coverOn(tile)];
  const hidden = before === 0 && after > 0 ? withDeed(run, 'hides') : run;
  return before !== 1 && after === 1 ? withDeed(hidden, 'shades') : hidden;
}

/** All that happens when the player comes to a tile, from a neighbour or from nowhere. */
export function enterTile(run: Run, tile: Point, from: Point | null): Run {
  const { triggers, exit } = run.district;
  const covered = writeCover(from ? countCover(run, from, tile) : run, tile);
  const heard = from ? withCue(covered, coverIn(covered) > 0 ? 'rustle' : 'step') : covered;
  const richer = run.pickups.filter((pickup) => isSame(pickup.tile, tile)).reduce(collect, heard);
  const after = triggers
    .filter(({ area }) => contains(area, tile) && !(from && contains(area, from)))
    .reduce(spring, richer);
  const escaped = contains(exit, tileOf(after.player)) && !after.health.dead;
  return escaped ? takePrize(cheer({ ...after, escaped })) : { ...after, escaped };
}
