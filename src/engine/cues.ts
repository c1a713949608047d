/** The rising notes of a chain of spirits, in a defence. */
export const LINK_CUES = [
  'link-1',
  'link-2',
  'link-3',
  'link-4',
  'link-5',
  'link-6',
  'link-7',
  'link-8',
  'link-9',
  'link-10',
] as const;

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
  'buy',
  'refuse',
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
  'aim',
  'toss',
  'clack',
  'unfold',
  'fold',
  'snip',
  'rip',
  'snuff',
  'relight',
  'token',
  'growl',
  'bark',
  'hum',
  'whistle',
  'tinkle',
  'bell',
  'wake',
  'grab',
  'charm',
  ...LINK_CUES,
  'cascade',
  'fireworks',
  'dive',
  'split',
  'roar',
] as const;

export type Cue = (typeof CUES)[number];

export interface CueEvent {
  type: 'cue';
  cue: Cue;
}

export function cue(name: Cue): CueEvent {
  return { type: 'cue', cue: name };
}

/** A pure step cannot make a sound, so it queues its cues in the state that it returns. */
export interface CueQueue {
  cues: readonly Cue[];
}

export function withCue<State extends CueQueue>(state: State, name: Cue): State {
  return { ...state, cues: [...state.cues, name] };
}

/** Emits the queued cues, and returns the state with its queue empty. */
export function flushCues<State extends CueQueue>(
  state: State,
  emit: (event: CueEvent) => void,
): State {
  if (state.cues.length === 0) return state;
  for (const name of state.cues) emit(cue(name));
  return { ...state, cues: [] };
}
