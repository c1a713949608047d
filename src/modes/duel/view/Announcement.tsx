import type { ReactNode } from 'react';
import { judge, type Shape, type Throws } from '../../../rules/janken';
import { Banner, type BannerProps } from '../../../ui/signs/Banner';
import { VERDICTS } from '../../../ui/signs/verdicts';
import type { Moment } from '../model/roundView';

const HOW_IT_WINS: Record<Shape, string> = {
  rock: 'Rock blunts scissors',
  paper: 'Paper wraps rock',
  scissors: 'Scissors cut paper',
};

function explain(throws: Throws): string {
  const outcome = judge(throws);
  if (outcome === 'draw') return `Both threw ${throws.player}`;
  return HOW_IT_WINS[outcome === 'win' ? throws.player : throws.opponent];
}

export function bannerFor(moment: Moment, place: string): BannerProps | null {
  switch (moment.phase) {
    case 'countdown':
      return { headline: moment.call };
    case 'shake':
      return { headline: 'Choose!' };
    case 'reveal':
      return null;
    case 'outcome':
      return { ...VERDICTS[judge(moment.throws)], detail: explain(moment.throws) };
    case 'level-end':
      return moment.won
        ? { headline: 'Level won', detail: `${place} is yours`, tone: 'good' }
        : { headline: 'Level lost', detail: `${place} stays shut`, tone: 'bad' };
  }
}

export interface AnnouncementProps {
  moment: Moment;
  place: string;
  /** Spoken with an outcome. */
  score?: string;
}

/** Tells screen readers what the hands and the top bar show. */
export function Recap({ moment, score }: Omit<AnnouncementProps, 'place'>): ReactNode {
  if (moment.phase !== 'outcome') return null;
  const { player, opponent } = moment.throws;
  return (
    <span className="visually-hidden">{`Your ${player} against ${opponent}. ${score ?? ''}`}</span>
  );
}

/** The sign over the stage, which screen readers speak as it changes. */
export function Announcement({ moment, place, score }: AnnouncementProps): ReactNode {
  const banner = bannerFor(moment, place);
  return (
    <div role="status" aria-live="polite">
      {banner && <Banner {...banner} />}
      <Recap moment={moment} score={score} />
    </div>
  );
}
