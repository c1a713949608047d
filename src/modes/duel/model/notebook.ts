import type { RivalName } from '../../../art/opponents';
import type { Shape } from '../../../rules/janken';
import type { Level } from './level';
import { TRUTHS, type Clues } from './tells';

export interface NotebookEntry {
  title: string;
  /** A nudge with no clue, the explanation with one, and the answer too with two. */
  lines: readonly string[];
  /** How often the tell is true. */
  odds: string;
  /** Short enough to stay on screen during the rounds. */
  reminder: string;
}

interface Notes {
  title: string;
  nudge: string;
  explanation: string;
  answer: string;
  reminders: Record<Clues, string>;
  /** Each sign as it looks, for those who cannot see it. */
  looks: Record<Shape, string>;
}

const NOTES: Record<RivalName, Notes> = {
  fox: {
    title: 'The fox’s tail',
    nudge: 'He keeps a straight face, but his tail will not keep still. Watch it while he shakes.',
    explanation: 'His tail takes the shape he is about to throw.',
    answer: 'Throw what beats the tail.',
    reminders: ['Watch his tail', 'His tail shows his throw', 'Throw what beats his tail'],
    looks: {
      rock: 'The fox’s tail curls into a ball, like a rock',
      paper: 'The fox’s tail spreads flat, like paper',
      scissors: 'The fox’s tail splits in two, like scissors',
    },
  },
  crane: {
    title: 'The crane’s fan',
    nudge: 'She makes very sure that you see her fan. Why? Watch what she throws after it.',
    explanation: 'A bluff: she expects you to beat her fan, and throws what beats your answer.',
    answer: 'Throw the shape of the fan itself.',
    reminders: [
      'Watch her fan, then her throw',
      'Her fan is bait: do not beat it',
      'Throw the same shape as her fan',
    ],
    looks: {
      rock: 'The crane flaunts a round fan, like a rock',
      paper: 'The crane flaunts a wide open fan, like paper',
      scissors: 'The crane flaunts two crossed fans, like scissors',
    },
  },
  ogre: {
    title: 'The ogre’s hand',
    nudge: 'His spare hand is slow to make up its mind. Watch it to the end of the shake.',
    explanation: 'His first shape is a feint. Late in the shake he switches to the one he means.',
    answer: 'Wait, then beat the second shape.',
    reminders: [
      'Watch his raised hand',
      'He means his second shape',
      'Wait, then beat his second shape',
    ],
    looks: {
      rock: 'The ogre holds up a fist, like a rock',
      paper: 'The ogre holds up an open hand, like paper',
      scissors: 'The ogre holds up two fingers, like scissors',
    },
  },
};

export function notebookEntry(
  { opponent }: Level,
  clues: Clues,
  truth = TRUTHS[opponent][clues],
): NotebookEntry {
  const { title, nudge, explanation, answer, reminders } = NOTES[opponent];
  return {
    title,
    lines: clues === 0 ? [nudge] : [explanation, answer].slice(0, clues),
    odds: `This tell is true ${Math.round(truth * 100)}% of the time.`,
    reminder: reminders[clues],
  };
}

export function describeSign(rival: RivalName, sign: Shape): string {
  return NOTES[rival].looks[sign];
}
