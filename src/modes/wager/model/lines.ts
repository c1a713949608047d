import type { GamblerName } from '../../../art/opponents';
import type { Shape, Throws } from '../../../rules/janken';
import { formatGold } from '../../../rules/money';

interface Voice {
  /** Hints at the habit that the adventure gives this gambler. */
  greeting: string;
  throwing: string;
  /** Keyed by the player's throw, then the gambler's. */
  results: Record<Shape, Record<Shape, string>>;
  /** Follows the price, when the player cannot pay it. */
  short: string;
  /** Said when the gambler cannot pay. */
  broke: string;
}

const TOAD: Voice = {
  greeting: 'Evening, courier. Care to double your gold?',
  throwing: 'Rock, paper, scissors...',
  results: {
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
  },
  short: 'and I can hear that your purse is short.',
  broke: 'I could not pay you if you won. The table is closed, courier.',
};

const OLD_MILL: Voice = {
  greeting: 'They call me Old Mill. Round and round I go, each thing in its turn.',
  throwing: 'Rock... then paper... then scissors...',
  results: {
    rock: {
      rock: 'Rock on rock makes a millstone, and the miller keeps the flour.',
      paper: 'Your rock goes in my paper sack. All is grist, child.',
      scissors: 'A rock in my scissors! Sixty years I had those. Here.',
    },
    paper: {
      rock: 'Your paper covers my rock like moss. I sat too long.',
      paper: 'Two paper boats, and both float down to my mill.',
      scissors: 'Your paper came by at scissors time. It comes round, you know.',
    },
    scissors: {
      rock: 'My rock has worn out rivers. What are scissors to it?',
      paper: 'You have slit my paper sack, and out runs the gold.',
      scissors: 'Scissors and scissors. The wheel turns, and takes its toll.',
    },
  },
  short: 'child, and your stream has run dry.',
  broke: 'The pond is empty and the wheel has stopped. Time for my nap.',
};

const GRUDGE: Voice = {
  greeting: 'Grudge is the name. I never forget a hand, and I always answer it. Late.',
  throwing: 'I have not forgotten...',
  results: {
    rock: {
      rock: 'Rock, the same as mine. There is a fee for copying.',
      paper: 'My paper is a bill for your rock. Paid, with thanks.',
      scissors: 'One pair of scissors, ruined. I shall remember that rock.',
    },
    paper: {
      rock: 'Paper, over my rock. That paper goes in the ledger.',
      paper: 'Paper in duplicate. I keep both copies, and the gold.',
      scissors: 'Your paper is cut, and one old score is settled.',
    },
    scissors: {
      rock: 'I have been saving this rock for those scissors.',
      paper: 'That was page ninety! Your scissors are noted. In red.',
      scissors: 'Scissors, even? Nobody is ever even with me.',
    },
  },
  short: 'and I give no credit. Ever.',
  broke: 'The books are closed. You have a whole page now, courier.',
};

export const VOICES: Record<GamblerName, Voice> = { gambler: TOAD, mill: OLD_MILL, grudge: GRUDGE };

export function resultLine({ player, opponent }: Throws, speaker: GamblerName = 'gambler'): string {
  return VOICES[speaker].results[player][opponent];
}

export function refusalLine(price: number, speaker: GamblerName = 'gambler'): string {
  return `A throw costs ${formatGold(price)} gold, ${VOICES[speaker].short}`;
}
