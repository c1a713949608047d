import { nextShape } from '../../../../rules/janken';
import { isJammed } from '../../model/arena';
import type { BattleView } from '../../model/battle';
import type { ChainArena } from '../../model/chains/chainArena';
import type { Member } from '../../model/chains/fields';
import { chainsIn } from './figures';
import { previewIn } from './preview';

const INTRODUCTIONS: Partial<Record<Member['kind'], string>> = {
  diver: 'Winged ones dive, even through shields',
  splitter: 'Cracked ones split unless you beat them',
  changer: 'Masked ones keep changing shape',
  great: 'The great spirit! Chain into it',
};
const INTRODUCTION_TICKS = 330;
/** A player who has made a chain this long has understood. */
const LEARNT_CHAIN = 3;

/** A kind is introduced as the first formation that has it arrives. */
function introduction({ formations, formation, formedAt, tick }: ChainArena): string | undefined {
  if (tick - (formedAt ?? 0) > INTRODUCTION_TICKS) return undefined;
  const kind = formations[formation]?.find((one) => INTRODUCTIONS[one.kind])?.kind;
  const first = formations.findIndex((members) => members.some((one) => one.kind === kind));
  return kind && first === formation ? INTRODUCTIONS[kind] : undefined;
}

/** One thing at a time, and each line goes once the player has done it. */
function lesson(view: BattleView, arena: ChainArena): string | undefined {
  const { tally, cannon, deeds, tokens, formation } = arena;
  if (isJammed(arena) && tally.jams <= 3) return 'Jammed! Only lit {trigger}s fire';
  if (tokens.length > 0) return 'Catch the token!';
  if (tally.shots === 0) return 'Press a lit {trigger} to fire';
  if (!cannon.hasMoved) return 'Steer left and right';
  if (deeds.longestChain < LEARNT_CHAIN) {
    const shape = previewIn(view)?.target.shape;
    return shape
      ? `Fire ${nextShape(shape)} at ${shape} for a chain`
      : 'Steer under a group of one shape';
  }
  return deeds.chains === 0 && formation === 0 ? 'A chain of five drops a token' : undefined;
}

export function hintFor(view: BattleView, teaches: boolean): string | undefined {
  const arena = chainsIn(view);
  if (!arena || view.phase !== 'fighting') return undefined;
  return introduction(arena) ?? (teaches ? lesson(view, arena) : undefined);
}
