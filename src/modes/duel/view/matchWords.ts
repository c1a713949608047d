import { judge } from '../../../rules/janken';
import type { BannerProps } from '../../../ui/signs/Banner';
import type { MatchView } from '../model/matchGame';
import { notebookEntry } from '../model/notebook';
import type { Moment } from '../model/roundView';
import { answerTo } from '../model/tells';
import { bannerFor } from './Announcement';

/** There is no banner during the shake, where it would cover the tell. */
export function matchBanner(
  moment: Moment,
  { level, harmless, health }: MatchView,
): BannerProps | null {
  if (moment.phase === 'shake') return null;
  const banner = bannerFor(moment, level.place);
  if (moment.phase !== 'level-end') return banner;
  if (moment.won) return { ...banner, headline: 'Match won' };
  if (harmless) return { ...banner, headline: 'Match lost', detail: 'No harm done' };
  const detail = health.dead ? 'Rin can take no more' : 'Rin loses 1 HP';
  return { ...banner, headline: 'Match lost', detail };
}

/** The reminder, or after a round what became of the tell, so that a lie is not taken for a slip. */
export function marginNote(moment: Moment, { level, clues, shown }: MatchView): string {
  if (!('throws' in moment) || !shown) return notebookEntry(level, clues).reminder;
  const { opponent } = moment.throws;
  if (shown.isFeint) return 'You threw before he was done';
  if (clues === 0) return `Showed ${shown.shape}, threw ${opponent}`;
  const wasTrue = judge({ player: answerTo(level.opponent, shown.shape), opponent }) === 'win';
  return wasTrue ? 'The tell was true' : 'The tell lied this time';
}
