import { judge, SHAPES, type Outcome, type Throws } from '../../../rules/janken';

/** Every finished round as one digit: three times the place of the player's shape, plus the ogre's. */
export type History = string;

export const HISTORY_PATTERN = /^[0-8]*$/;

const PAIRINGS: readonly Throws[] = SHAPES.flatMap((player) =>
  SHAPES.map((opponent) => ({ player, opponent })),
);

export function withRound(history: History, { player, opponent }: Throws): History {
  return `${history}${3 * SHAPES.indexOf(player) + SHAPES.indexOf(opponent)}`;
}

export function roundsOf(history: History): Throws[] {
  return Array.from(history, (digit) => PAIRINGS[Number(digit)]).filter((one) => one !== undefined);
}

export function lastRound(history: History): Throws | undefined {
  return roundsOf(history.slice(-1))[0];
}

export interface Standing {
  tally: Record<Outcome, number>;
  /** The player's wins less losses: 0 at the start, then after each round. */
  leads: number[];
  bestLead: number;
}

export function standingOf(history: History): Standing {
  const tally = { win: 0, draw: 0, loss: 0 };
  const leads = [0];
  for (const round of roundsOf(history)) {
    tally[judge(round)] += 1;
    leads.push(tally.win - tally.loss);
  }
  return { tally, leads, bestLead: leads.reduce((best, lead) => Math.max(best, lead)) };
}
