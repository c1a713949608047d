import * as v from 'valibot';
import { isValidRemap, type Remap } from '../input/bindings';
import { SHAKE_MS } from '../rules/shakeTime';
import type { RecordKind } from './record';

export interface Settings {
  shakeMs: number;
  muted: boolean;
  /** Percent. */
  effectsVolume: number;
  /** Percent. */
  musicVolume: number;
  /** In Invaders, every lit key must be pressed for one shot. */
  chord: boolean;
  remap: Remap;
  motion: (typeof MOTIONS)[number];
  flashes: boolean;
  highContrast: boolean;
  largeText: boolean;
  /** Percent. */
  speed: number;
  untimed: boolean;
  harmless: boolean;
}

export const MOTIONS = ['system', 'reduced', 'full'] as const;
export const SPEED = { min: 50, max: 100, step: 5 } as const;

/** What the game's pages call each setting. */
export const SETTING_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    shakeMs: 'Time to choose',
    muted: 'Sound',
    effectsVolume: 'Effects volume',
    musicVolume: 'Music volume',
    chord: 'Chord',
    remap: 'Controls',
    motion: 'Motion',
    flashes: 'Flashes',
    highContrast: 'High contrast',
    largeText: 'Larger text',
    speed: 'Game speed',
    untimed: 'Duel time limit',
    harmless: 'Damage',
  } satisfies Record<keyof Settings, string>),
);

const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const off = v.optional(v.boolean(), false);

const schema = v.object({
  shakeMs: v.pipe(
    v.number(),
    v.minValue(SHAKE_MS.min),
    v.maxValue(SHAKE_MS.max),
    v.multipleOf(SHAKE_MS.step),
  ),
  muted: v.boolean(),
  effectsVolume: percent,
  musicVolume: v.optional(percent, 50),
  chord: off,
  remap: v.optional(
    v.pipe(
      v.record(v.string(), v.string()),
      v.check((remap) => isValidRemap(remap)),
    ),
    {},
  ),
  motion: v.optional(v.picklist(MOTIONS), 'system'),
  flashes: v.optional(v.boolean(), true),
  highContrast: off,
  largeText: off,
  speed: v.optional(v.pipe(percent, v.minValue(SPEED.min)), SPEED.max),
  untimed: off,
  harmless: off,
});

export const SETTINGS: RecordKind<Settings> = {
  key: 'settings',
  label: 'settings',
  initial: v.parse(schema, { shakeMs: SHAKE_MS.default, muted: false, effectsVolume: 80 }),
  schema,
  nameOf: ([field = '']) => SETTING_NAMES.get(field),
};
