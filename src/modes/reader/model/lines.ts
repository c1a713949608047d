import { plural } from '../../../engine/plural';

export const GREETING = 'My throw is already chosen. I need only the ones you have shown me.';

export function countRounds(rounds: number): string {
  return plural(rounds, 'round');
}

/** `lead` is the player's wins less losses. */
export function describeLead(lead: number): string {
  if (lead === 0) return 'All square';
  return `${lead > 0 ? 'Rin' : 'Ogre'} leads by ${Math.abs(lead)}`;
}
