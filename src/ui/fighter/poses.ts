import type { PuppetFrame } from '../../art/puppet';
import type { Outcome, Shape } from '../../rules/janken';

export type Pose = 'idle' | 'shake' | Shape | 'cheer' | 'sulk';
export type Mood = 'calm' | 'focus' | 'happy' | 'sad';

/** The parts of a puppet that make each pose. */
export const POSES: Record<Pose, { arm: PuppetFrame; farArm: PuppetFrame; mood: Mood }> = {
  idle: { arm: 'arm-rest', farArm: 'far-arm-rest', mood: 'calm' },
  shake: { arm: 'arm-fist', farArm: 'far-arm-rest', mood: 'focus' },
  rock: { arm: 'arm-rock', farArm: 'far-arm-rest', mood: 'focus' },
  paper: { arm: 'arm-paper', farArm: 'far-arm-rest', mood: 'focus' },
  scissors: { arm: 'arm-scissors', farArm: 'far-arm-rest', mood: 'focus' },
  cheer: { arm: 'arm-cheer', farArm: 'far-arm-cheer', mood: 'happy' },
  sulk: { arm: 'arm-sulk', farArm: 'far-arm-rest', mood: 'sad' },
};

export const MOODS_AFTER: Record<Outcome, { player: Mood; opponent: Mood }> = {
  win: { player: 'happy', opponent: 'sad' },
  draw: { player: 'calm', opponent: 'calm' },
  loss: { player: 'sad', opponent: 'happy' },
};
