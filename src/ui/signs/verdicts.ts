import type { Outcome } from '../../rules/janken';
import type { BannerProps } from './Banner';

/** The sign for each outcome of a round. */
export const VERDICTS: Record<Outcome, BannerProps> = {
  win: { headline: 'Victory!', tone: 'good' },
  draw: { headline: 'Draw', tone: 'plain' },
  loss: { headline: 'You Lose', tone: 'bad' },
};
