import { TICKS_PER_SECOND } from '../../engine/ticks';
import type { Tune } from '../../engine/tunes';
import { garden, harbour, tower, type Level } from '../../modes/duel';
import type { DefenceSetup } from '../../modes/invaders';
import {
  FIRST_LESSONS,
  SECOND_LESSONS,
  type Lesson,
  type RivalPlan,
  type Spoken,
} from '../../modes/sneak';
import type { WagerSetup } from '../../modes/wager';
import type { Costume } from '../../rules/costumes';
import { gold } from '../../rules/money';
import type { Pouch } from '../../rules/pouch';
import { legOf, type ChapterId } from './route';

/** One district's part of the story: its characters, and what they say. */
export interface Chapter {
  /** The id of the district's map. */
  district: string;
  /** The map of the first release, on which a hunt that was saved there is finished. */
  firstDistrict: string;
  background: DefenceSetup['background'];
  tune: Tune;
  /** The district's name in a sentence, as in "Defend the harbour". */
  called: string;
  /** How hard the defence is. */
  difficulty: 0 | 1 | 2;
  /** True if the chapter shows a newcomer how each beat is played. */
  teaches?: boolean;
  /** What the street teaches, besides the hints on its map. */
  lessons?: readonly Lesson[];
  level: Level;
  /** True if the rival has watched the player's earlier rounds, and plays as the mind reader. */
  readsMinds?: boolean;
  costume: Costume;
  /** Shown as the player puts the costume on. */
  costumeLine: string;
  rival: RivalPlan;
  /** What the rival holds at the start of the district. */
  pouch: Pouch;
  gambler: Omit<WagerSetup, 'purse'>;
  opening: readonly Spoken[];
  /** The rival's words on a later night, after a fall, and at the platform. */
  lines: { anotherNight: string; again: string; beaten: string; waiting: string };
}

const seconds = (length: number): number => length * TICKS_PER_SECOND;

const HARBOUR: Chapter = {
  district: 'quay',
  firstDistrict: 'harbour',
  background: 'harbour',
  tune: 'harbour',
  called: 'the harbour',
  difficulty: 0,
  teaches: true,
  lessons: FIRST_LESSONS,
  level: harbour,
  costume: 'courier',
  costumeLine: 'A courier’s coat, and one night to save the lights.',
  rival: {
    look: 'fox',
    name: 'Fox',
    strength: 'keen',
    stepTicks: 22,
    delayTicks: seconds(15),
    cry: 'What a nap! Ready or not, courier.',
    grumble: 'Only fish heads in this one.',
    boast: 'Found it! Do stroll over. It is on your map.',
  },
  pouch: { rock: 3, paper: 2, scissors: 1 },
  gambler: {},
  opening: [
    { speaker: 'Rin', line: 'Sky spirits are after our lanterns. I need the old cannon platform.' },
    { speaker: 'Fox', line: 'It is under one of the ? marks on your map. Race you! After my nap.' },
  ],
  lines: {
    anotherNight: 'New night, new streets. Same winner, I think.',
    again: 'Back already? The platform has moved, by the way.',
    beaten: 'Fine, keep the tokens and the clue. Do not stare at my tail.',
    waiting: 'Slow as the tide! I took the tokens, and no clue for you.',
  },
};

const GARDEN: Chapter = {
  district: 'grove',
  firstDistrict: 'garden',
  background: 'garden',
  tune: 'garden',
  called: 'the garden',
  difficulty: 1,
  lessons: SECOND_LESSONS,
  level: garden,
  costume: 'festival',
  costumeLine: 'The fox pays up, and throws in a festival robe.',
  rival: {
    look: 'crane',
    name: 'Crane',
    strength: 'sharp',
    stepTicks: 15,
    delayTicks: seconds(10),
    cry: 'There, every feather in place. Off I go.',
    grumble: 'Nothing here but moss.',
    boast: 'Here it is. I shall wait, beautifully.',
  },
  pouch: { rock: 1, paper: 3, scissors: 2 },
  gambler: { look: 'mill', habit: 'cycle', bank: gold(15) },
  opening: [
    { speaker: 'Crane', line: 'A borrowed robe, in my garden. How brave.' },
    { speaker: 'Rin', line: 'The spirits are coming here next. Where is your platform?' },
    { speaker: 'Crane', line: 'I have mislaid it. Let us see who looks better, looking.' },
  ],
  lines: {
    anotherNight: 'I have had the garden replanted. Do try to keep up.',
    again: 'You fell on my moss. I have had the platform moved.',
    beaten: 'Hm. A clue, then: I do not choose my fans by chance.',
    waiting: 'At last. I pocketed the tokens while I waited.',
  },
};

const TOWER: Chapter = {
  district: 'ramparts',
  firstDistrict: 'tower',
  background: 'tower',
  tune: 'tower',
  called: 'the tower',
  difficulty: 2,
  lessons: ['bellRinger'],
  level: tower,
  readsMinds: true,
  costume: 'shadow',
  costumeLine: 'The crane pays up, and lends her night silks.',
  rival: {
    look: 'ogre',
    name: 'Ogre',
    strength: 'sharp',
    stepTicks: 15,
    delayTicks: seconds(6),
    cry: 'That is start enough. Here I come.',
    grumble: 'Empty. As I thought.',
    boast: 'Mine! Slow feet, quick head.',
  },
  pouch: { rock: 4, paper: 1, scissors: 2 },
  gambler: { look: 'grudge', habit: 'counter', bank: gold(15) },
  opening: [
    { speaker: 'Ogre', line: 'I watched you from up here, courier. Every throw.' },
    { speaker: 'Rin', line: 'Then you saw me win. One more platform, and it is dawn.' },
    { speaker: 'Ogre', line: 'Find it first, then. I never hurry.' },
  ],
  lines: {
    anotherNight: 'I moved a few walls. I remember every throw.',
    again: 'Up again? Good. I moved the platform while you slept.',
    beaten: 'Quick feet. Take a clue, and watch my spare hand.',
    waiting: 'Too slow. Those tokens sit well in my pouch.',
  },
};

const CHAPTERS: Record<ChapterId, Chapter> = { harbour: HARBOUR, garden: GARDEN, tower: TOWER };

export function chapterOf(journey: { district: number }): Chapter {
  return CHAPTERS[legOf(journey).chapter];
}
