import type { Level } from '../model/level';

export const tower: Level = {
  place: 'The tower',
  background: 'tower',
  opponent: 'ogre',
  lines: {
    greeting: 'All those stairs, for such a small hand?',
    beaten: 'Small hand. Big heart. Ring the bell, courier: call the sun.',
    gloating: 'Ha! The stairs are quicker going down.',
  },
};
