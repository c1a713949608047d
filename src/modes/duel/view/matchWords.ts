import { OPPONENTS } from '../../../art/opponents';
import { judge, type Outcome } from '../../../rules/janken';
import { sizeOf } from '../../../rules/pouch';
import type { BannerProps } from '../../../ui/signs/Banner';
import { rematchLeast } from '../model/match';
import type { MatchView } from '../model/matchGame';
import type { Moment } from '../model/roundView';
import { describeEntry, SIGN_WORDS } from '../model/signWords';
import { decisionAt, type Table } from '../model/table';
import { bannerFor } from './Announcement';

const REFUND_WORDS: Record<Outcome, string> = { win: 'wins', draw: 'draws', loss: 'loses' };

/** "Victory!" would read as the end of the match. */
const ROUND_WORDS: Record<Outcome, string> = { win: 'Round won', draw: 'Draw', loss: 'Round lost' };

function spending({ refunds = [] }: Table): string {
  if (refunds.length === 0) return 'Every throw spends a token, even a draw.';
  return `I keep a token that ${refunds.map((outcome) => REFUND_WORDS[outcome]).join(' or ')}.`;
}

/** The rule that matters most before the first throw. */
export function termsOf({ table, rounds, level, isLastChance }: MatchView): string {
  const held = sizeOf(table.pouches.player);
  const rivalHolds = sizeOf(table.pouches.opponent);
  const least = rematchLeast(table.winsNeeded) === 1 ? 'one' : 'two';
  const rematch = (amount: string): string =>
    isLastChance ? 'That is a fall.' : `I get ${amount} of each for the rematch.`;
  const isShort = held < table.winsNeeded - table.wins.player && !table.refunds?.length;
  if (rounds.length === 0 && held === 0) {
    return `My pouch is empty, so this match is lost. ${rematch(least)}`;
  }
  if (rounds.length === 0 && rivalHolds === 0) {
    return `The ${level.opponent} has no tokens left, so this match is mine.`;
  }
  if (rounds.length === 0 && isShort && held <= rivalHolds) {
    return `I have too few tokens to win. ${rematch(`at least ${least}`)}`;
  }
  const loser =
    held === rivalHolds ? 'If we both run out, I lose.' : 'Whoever runs out first loses.';
  return `${spending(table)} ${isLastChance ? 'If I lose, I fall.' : loser}`;
}

function costOfLoss({ harmless, health }: MatchView): string {
  if (harmless) return 'No harm done';
  return health.dead ? 'Rin can take no more' : 'Rin loses 1 HP';
}

/** There is no banner during the shake, where it would cover the tell. */
export function matchBanner(moment: Moment, match: MatchView): BannerProps | null {
  if (moment.phase === 'shake') return null;
  const banner = bannerFor(moment, match.level.place);
  if (moment.phase === 'outcome') return { ...banner, headline: ROUND_WORDS[judge(moment.throws)] };
  if (moment.phase !== 'level-end') return banner;
  const ranOut = decisionAt(match.table)?.by === 'tokens';
  if (moment.won) {
    const { name } = OPPONENTS[match.level.opponent];
    return {
      ...banner,
      headline: 'Match won',
      ...(ranOut && { detail: `${name} ran out of tokens` }),
    };
  }
  const cost = costOfLoss(match);
  return { ...banner, headline: 'Match lost', detail: ranOut ? `Out of tokens. ${cost}` : cost };
}

/** What the notebook has on the sign that is shown, or after a round what became of it. */
export function marginNote(moment: Moment, { level, notebook, shown }: MatchView): string {
  const entry = shown && notebook[shown.sign];
  if (!entry) return 'Take your time: the round waits for your throw';
  const name = SIGN_WORDS[level.opponent].names[entry.sign];
  if (shown.isFeint) return `${name}, but that is a feint`;
  if (!('throws' in moment)) {
    return entry.means
      ? `${name} means ${entry.means}, unless the tell lies`
      : describeEntry(level.opponent, entry);
  }
  const { opponent } = moment.throws;
  const lied = entry.means !== null && entry.means !== opponent;
  return `${name}, then ${opponent}${lied ? ': the tell lied' : ''}`;
}
