/** Moments that deserve a sound. Each has a WAV file of the same name. */
export const CUES = [
  'press',
  'count',
  'go',
  'select',
  'switch',
  'result',
  'win',
  'draw',
  'loss',
  'fanfare',
  'stake',
  'payout',
  'step',
  'rustle',
  'coin',
  'heal',
  'suspicion',
  'alarm',
  'hit',
  'shot',
  'pierce',
  'burst',
  'jam',
  'dud',
  'saucer',
  'march',
  'march-low',
  'warmer',
  'colder',
] as const;

export type Cue = (typeof CUES)[number];

export interface CueEvent {
  type: 'cue';
  cue: Cue;
}

export function cue(name: Cue): CueEvent {
  return { type: 'cue', cue: name };
}
