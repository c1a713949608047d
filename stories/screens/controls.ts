import type { InputType } from 'storybook/internal/types';
import { CHARMS } from '../../src/adventure';
import { NUMBERED_NIGHTS, type NumberedNight } from '../../src/adventure/nightNames';
import { MAX_SEED } from '../../src/engine/chance';
import { MOST_ALERT, type GuardKindName } from '../../src/modes/sneak';
import { GUARD_KIND_NAMES } from '../../src/modes/sneak/model/guards/classes';
import { ARCADE } from '../../src/modes/sneak/model/setup';
import type { Trouble } from '../../src/online/model/connectionMachine';
import { ROOM_KINDS, type RoomKind } from '../../src/online/model/protocol';
import { TROUBLES } from '../../src/online/view/troubles';
import { CHARM_IDS, type CharmId } from '../../src/adventure/model/charms/ids';
import { COSTUMES, type Costume } from '../../src/rules/costumes';
import { MAX_HP } from '../../src/rules/health';
import { POUCH_LIMIT, sizeOf, type Pouch } from '../../src/rules/pouch';
import { RECORDINGS } from './recordings';
import { SIZES, type SizeName } from './sizes';

export const COVERS = ['none', 'half', 'full'] as const;
export const RIVALS = ['fox', 'crane', 'ogre'] as const;

/** The values of a scene's controls. A story shows only those to which it gives a value. */
export interface Choices extends Partial<Omit<Pouch, 'limit'>> {
  screen?: SizeName;
  seed?: number;
  night?: NumberedNight;
  district?: string;
  rival?: (typeof RIVALS)[number];
  guard?: GuardKindName;
  wave?: number;
  hp?: number;
  cover?: (typeof COVERS)[number];
  costume?: Costume;
  gold?: number;
  clues?: 0 | 1 | 2;
  alarms?: number;
  charms?: CharmId[];
  nightsWon?: number;
  charmsFound?: number;
  day?: number;
  streak?: number;
  recording?: keyof typeof RECORDINGS;
  played?: number;
  room?: RoomKind;
  people?: number;
  trouble?: Trouble;
  ticksLater?: number;
  running?: boolean;
}

interface Control extends InputType {
  name: string;
  control: NonNullable<InputType['control']> & { min?: number; max?: number };
}

const slider = (name: string, min: number, max: number): Control => ({
  name,
  control: { type: 'range', min, max, step: 1 },
});

const oneOf = (name: string, options: readonly (string | number)[]): Control => ({
  name,
  options,
  control: { type: options.length > 5 ? 'select' : 'inline-radio' },
});

const SIZE_LABELS = {
  canvas: 'Fill the canvas',
  ...Object.fromEntries(Object.entries(SIZES).map(([key, { name }]) => [key, name])),
};

/** Every control, in the order of the panel. */
export const CONTROLS: Record<keyof Choices, Control> = {
  screen: {
    name: 'Screen size',
    options: Object.keys(SIZE_LABELS),
    control: { type: 'select', labels: SIZE_LABELS },
  },
  seed: { name: 'Seed', control: { type: 'number', min: 0, max: MAX_SEED, step: 1 } },
  night: oneOf('Night', NUMBERED_NIGHTS),
  district: oneOf('District', ARCADE.districts),
  rival: oneOf('Rival', RIVALS),
  guard: oneOf('Guard kind', GUARD_KIND_NAMES),
  wave: slider('Wave', 1, 10),
  hp: slider('HP', 0, MAX_HP),
  cover: oneOf('Cover', COVERS),
  costume: oneOf('Costume', COSTUMES),
  rock: slider('Rock tokens', 0, POUCH_LIMIT),
  paper: slider('Paper tokens', 0, POUCH_LIMIT),
  scissors: slider('Scissors tokens', 0, POUCH_LIMIT),
  gold: slider('Gold', 0, 100),
  clues: slider('Clues', 0, 2),
  alarms: slider('Alarms', 0, MOST_ALERT),
  nightsWon: slider('Nights won', 0, NUMBERED_NIGHTS.length),
  charmsFound: slider('Charms found', 0, CHARM_IDS.length),
  day: slider('Day of the month', 1, 31),
  streak: slider('Streak', 1, 30),
  recording: oneOf('Recording', Object.keys(RECORDINGS)),
  played: slider('Percent played', 0, 100),
  room: oneOf('Game', ROOM_KINDS),
  people: slider('People', 1, 8),
  trouble: oneOf('Trouble', Object.keys(TROUBLES)),
  ticksLater: slider('Ticks later', 0, 600),
  running: { name: 'Play on', control: { type: 'boolean' } },
  charms: {
    name: 'Charms',
    options: CHARM_IDS,
    control: {
      type: 'multi-select',
      labels: Object.fromEntries(CHARMS.map(({ id, name }) => [id, name])),
    },
  },
};

export const CONTROL_NAMES = Object.keys(CONTROLS) as (keyof Choices)[];

/** The pouch that the three sliders make, if the story has them. */
export function pouchIn({ rock, paper, scissors }: Choices): Pouch | undefined {
  if (rock === undefined || paper === undefined || scissors === undefined) return undefined;
  return { rock, paper, scissors };
}

/** Why the game cannot take these values. A typed number or an address can pass a control's limits. */
export function faultIn(choices: Choices): string | undefined {
  for (const key of CONTROL_NAMES) {
    const { name, control } = CONTROLS[key];
    const { min = 0, max } = control;
    const value = choices[key];
    if (max === undefined || value === undefined) continue;
    if (!Number.isInteger(value) || Number(value) < min || Number(value) > max) {
      return `${name} must be a whole number from ${min} to ${max}.`;
    }
  }
  const pouch = pouchIn(choices);
  if (!pouch || sizeOf(pouch) <= POUCH_LIMIT) return undefined;
  return `A pouch holds ${POUCH_LIMIT} tokens, and this one has ${sizeOf(pouch)}.`;
}

/** These act once the script has been played, so they cannot spoil it. */
const AFTERWARDS = new Set<keyof Choices>(['screen', 'ticksLater', 'running']);

/** Names the controls that differ from the story's own values, as in "Seed at 7 and HP at 0". */
export function nameChanges(choices: Choices, own: Choices): string {
  const changed = CONTROL_NAMES.filter(
    (key) => !AFTERWARDS.has(key) && String(choices[key]) !== String(own[key]),
  );
  return new Intl.ListFormat('en-GB').format(
    changed.map((key) =>
      key === 'charms' ? 'these charms' : `${CONTROLS[key].name} at ${choices[key]}`,
    ),
  );
}
