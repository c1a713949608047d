import { SLEEPERS } from '../../../src/art/opponents/sleepers';
import { GUARD_SHEETS } from '../../../src/art/opponents/walkers';
import { GUARD_KINDS } from '../../../src/modes/sneak/model/guards/kinds';
import { varyChart } from '../../../src/modes/sneak/model/guards/varyChart';
import { watchmanMachine } from '../../../src/modes/sneak/model/guards/watchmanMachine';
import { GUARD_RULES } from '../../model/guardRules';

// Makes the entries of "Add a kind of guard" in docs/street.md, and no others. The tables
// are read as the game loads, so this must be imported before it.

const { watchman: WATCHMAN } = GUARD_RULES;

Object.assign(GUARD_KINDS, {
  porter: {
    name: 'porter',
    machine: varyChart(watchmanMachine, 'porter', { chase: { rock: 'lured' } }),
    build: { pace: { patrol: 30, chase: 9, search: 18 }, sightRange: 5 },
    spread: 8,
    rangeByCover: [1, 0.5, 0],
    needsLight: false,
    relights: false,
    turnTicks: 1,
    cues: { suspicion: 'hum', alarm: 'whistle' },
  },
});

// He borrows the lamplighter's pictures.
GUARD_SHEETS.porter = GUARD_SHEETS.lamplighter;
SLEEPERS.frames.porter = SLEEPERS.frames.lamplighter;

Object.assign(GUARD_RULES, {
  porter: [...WATCHMAN, ['chase', 'rock', 'lured']],
});
