import type { Level } from '../model/level';

export const harbour: Level = {
  place: 'The harbour',
  background: 'harbour',
  opponent: 'fox',
  lines: {
    greeting: 'Toll for the pier, courier: two wins.',
    beaten: 'Outfoxed on my own pier! Go on to the garden, and tell nobody.',
    gloating: 'The tide is going out, and so are you.',
  },
};
