import type { Level } from '../model/level';

export const garden: Level = {
  place: 'The bamboo garden',
  background: 'garden',
  opponent: 'crane',
  lines: {
    greeting: 'Do wipe your feet before you lose.',
    beaten: 'Ruffled. Me! The tower is that way. Mind the moss.',
    gloating: 'Graceless, but brief. I do appreciate brief.',
  },
};
