import * as v from 'valibot';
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
}

const MUSIC_VOLUME = 50;
const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

export const SETTINGS: RecordKind<Settings> = {
  key: 'settings',
  label: 'settings',
  version: 1,
  initial: {
    shakeMs: SHAKE_MS.default,
    muted: false,
    effectsVolume: 80,
    musicVolume: MUSIC_VOLUME,
    chord: false,
  },
  schema: v.object({
    shakeMs: v.pipe(
      v.number(),
      v.minValue(SHAKE_MS.min),
      v.maxValue(SHAKE_MS.max),
      v.multipleOf(SHAKE_MS.step),
    ),
    muted: v.boolean(),
    effectsVolume: percent,
    musicVolume: v.optional(percent, MUSIC_VOLUME),
    chord: v.optional(v.boolean(), false),
  }),
};
