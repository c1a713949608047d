import type { RivalName } from '../../../art/opponents';
import { SHAPES } from '../../../rules/janken';
import type { Level } from './level';
import type { Entry } from './notebook';
import type { Sign } from './tells';

interface Words {
  title: string;
  /** What to watch for. */
  nudge: string;
  names: Record<Sign, string>;
}

export const SIGN_WORDS: Record<RivalName, Words> = {
  fox: {
    title: 'The fox’s tail',
    nudge: 'His tail is a tell: it hints at his throw. What he threw after each sign:',
    names: ['Tail up', 'Tail low', 'Tail curled'],
  },
  crane: {
    title: 'The crane’s fan',
    nudge: 'Her fan is a tell: it hints at her throw. What she threw after each sign:',
    names: ['Moon fan', 'Leaf fan', 'Plume fan'],
  },
  ogre: {
    title: 'The ogre’s hand',
    nudge: 'He reads my habits, and feints before his real sign. What he threw after each:',
    names: ['Gourd', 'Club', 'Bell'],
  },
};

function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`;
}

/** As in "Tail up: rock twice, paper once". It says what was seen, and never what to throw. */
export function describeEntry(rival: RivalName, { sign, seen, means }: Entry): string {
  const name = SIGN_WORDS[rival].names[sign];
  const tallies = SHAPES.filter((shape) => seen[shape] > 0)
    .toSorted((a, b) => seen[b] - seen[a])
    .map((shape) => `${shape} ${times(seen[shape])}`)
    .join(', ');
  return means ? `${name} means ${means}. Seen: ${tallies}` : `${name}: ${tallies}`;
}

/** What one more clue is worth. It keeps the meaning back, so it may be shown before it is won. */
export function describeClue({ opponent }: Level, cluesHeld: number): string {
  const name = Object.values(SIGN_WORDS[opponent].names)[cluesHeld];
  return name ? `Confirms what “${name}” means` : 'Every sign is confirmed already';
}
