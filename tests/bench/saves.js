// The stored runs from which the benchmark enters the adventure.
import { readFileSync } from 'node:fs';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8'));
const [FIRST, LATEST] = [fixture('adventure.v1'), fixture('adventure.v3')];

export const savedAt = (beat) => JSON.stringify({ ...FIRST, run: { ...FIRST.run, beat, hp: 5 } });

/** A script that takes no care would fall within seconds. */
export const HARMLESS = JSON.stringify({ ...fixture('settings.v1'), muted: false, harmless: true });

const POUCH = { rock: 3, paper: 3, scissors: 3 };

const onTower = (beat, step, underway) => ({
  ...LATEST,
  run: { ...LATEST.run, night: 1, district: 2, step, beat, underway, pouch: POUCH },
});

/** The last street's most guarded corner, with every sleeper awake and the rival on the move. */
export const FULL_ALERT = onTower('hunt', 10, {
  trail: {
    ...fixture('adventure-mid-hunt.v1').run.underway.trail,
    tile: { x: 36, y: 41 },
    pickupsLeft: Array.from({ length: 200 }, (_, id) => id),
    guards: [],
    hunt: null,
    kit: { pouch: POUCH, rocks: [], screens: [], cut: [], learnt: [], alert: 3 },
  },
});

export const LAST_DEFENCE = onTower('defence', 12);
