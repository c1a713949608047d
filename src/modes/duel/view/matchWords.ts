import { judge } from '../../../rules/janken';
import type { BannerProps } from '../../../ui/signs/Banner';
import type { MatchContext } from '../model/matchMachine';
import { notebookEntry } from '../model/notebook';
import { answerTo } from '../model/tells';
import { bannerFor } from './Announcement';
import type { Moment } from './moment';

/** There is no banner during the shake, where it would cover the tell. */
export function matchBanner(moment: Moment, { setup, health }: MatchContext): BannerProps | null {
  if (moment.phase === 'shake') return null;
  const banner = bannerFor(moment, setup.level.place);
  if (moment.phase !== 'level-end') return banner;
  if (moment.won) return { ...banner, headline: 'Match won' };
  if (setup.harmless) return { ...banner, headline: 'Match lost', detail: 'No harm done' };
  const detail = health.dead ? 'Rin can take no more' : 'Rin loses 1 HP';
  return { ...banner, headline: 'Match lost', detail };
}

/** The reminder, or after a round what became of the tell, so that a lie is not taken for a slip. */
export function marginNote(moment: Moment, { setup, shown }: MatchContext): string {
  const { level, clues } = setup;
  if (!('throws' in moment) || !shown) return notebookEntry(level, clues).reminder;
  const { opponent } = moment.throws;
  if (shown.isFeint) return 'You threw before he was done';
  if (clues === 0) return `Showed ${shown.shape}, threw ${opponent}`;
  const wasTrue = judge({ player: answerTo(level.opponent, shown.shape), opponent }) === 'win';
  return wasTrue ? 'The tell was true' : 'The tell lied this time';
}
