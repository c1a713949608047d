import type { Shape, Throws } from '../../../rules/janken';
import { formatGold } from '../../../rules/money';
import type { Habit } from './habits';

/** What the gambler says, by her throw and then his. */
const RESULT_LINES: Record<Shape, Record<Shape, string>> = {
  rock: {
    rock: 'Rock meets rock. Two stones sink, and the pond keeps both.',
    paper: 'My paper wraps your rock. A parcel! For me? How kind.',
    scissors: 'Your rock has bent my best scissors. Take it, take it.',
  },
  paper: {
    rock: 'Your paper has posted my rock. Couriers! Here is your gold.',
    paper: 'Paper on paper. That makes a receipt, and it says I keep it.',
    scissors: 'Snip, snip. Your paper makes a lovely row of little toads.',
  },
  scissors: {
    rock: 'Scissors, against my rock? I can sell you a whetstone.',
    paper: 'You cut my paper, and my supper money with it. Well played.',
    scissors: 'Scissors both. We cut even, but the house takes the cloth.',
  },
};

export const GREETING = 'Evening, courier. Care to double your gold?';
export const BROKE = 'I could not pay you if you won. The table is closed, courier.';
export const THROWING = 'Rock, paper, scissors...';

/** Each greeting hints at the habit. */
export const CHARACTERS: Record<Habit, { name: string; greeting: string }> = {
  cycle: {
    name: 'Old Mill',
    greeting: 'They call me Old Mill. Round and round I go, each thing in its turn.',
  },
  counter: {
    name: 'Grudge',
    greeting: 'Grudge is the name. I never forget a hand, and I always answer it. Late.',
  },
};

export function resultLine({ player, opponent }: Throws): string {
  return RESULT_LINES[player][opponent];
}

export function refusalLine(price: number): string {
  return `A throw costs ${formatGold(price)} gold, and I can hear that your purse is short.`;
}
