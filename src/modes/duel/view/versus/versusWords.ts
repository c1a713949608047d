import { isolate } from '../../../../engine/isolate';
import { judge } from '../../../../rules/janken';
import { describePouch } from '../../../../ui/pouch/words';
import type { BannerProps } from '../../../../ui/signs/Banner';
import type { Side } from '../../model/table';
import { SIDES } from '../../model/versus/versus';
import type { VersusView } from '../../model/versus/versusGame';
import { bannerFor } from '../Announcement';

export function nameOf({ names }: VersusView, side: Side): string {
  return isolate(names[side]);
}

function shakeBanner(duel: VersusView): BannerProps | null {
  if (duel.selected === null) return null;
  return duel.locked.player ? null : { headline: 'Choose!' };
}

/** The room's result, or the replay's bar, adds the score and the reason. */
function lastBanner(duel: VersusView, winner: Side | null): BannerProps {
  if (!winner) return { headline: 'A draw' };
  if (duel.selected === null) {
    return { headline: nameOf(duel, winner), detail: 'takes the match', tone: 'good' };
  }
  return winner === 'player'
    ? { headline: 'You win!', detail: 'The match is yours', tone: 'good' }
    : { headline: 'You lose', detail: 'The match is theirs', tone: 'bad' };
}

export function versusBanner(duel: VersusView): BannerProps | null {
  switch (duel.phase) {
    case 'over':
      return lastBanner(duel, duel.verdict.winner);
    case 'reveal':
      return null;
    case 'waiting': {
      const missing = SIDES.filter((side) => duel.away[side]).map((side) => nameOf(duel, side));
      return { headline: 'Waiting', detail: `for ${missing.join(' and ')}` };
    }
    case 'countdown':
      return {
        headline: duel.call,
        detail: duel.shake === 1 ? `First to ${duel.winsNeeded}` : undefined,
      };
    case 'shake':
      return shakeBanner(duel);
    case 'outcome': {
      const banner = bannerFor(duel, '');
      const outcome = judge(duel.throws);
      if (duel.selected !== null || outcome === 'draw') return banner;
      const headline = nameOf(duel, outcome === 'win' ? 'player' : 'opponent');
      return { headline, detail: banner?.detail, tone: 'good' };
    }
  }
}

export function describePouches(duel: VersusView): string {
  const { pouches } = duel;
  if (!pouches) return '';
  return SIDES.map((side) => `${nameOf(duel, side)} holds ${describePouch(pouches[side])}.`).join(
    ' ',
  );
}

/** Tells screen readers what the hands, the score and the pouches show. */
export function recapOf(duel: VersusView): string {
  if (duel.phase !== 'outcome') return '';
  const { throws, wins, selected } = duel;
  const whose = selected === null ? `${nameOf(duel, 'player')}'s` : 'Your';
  const score = SIDES.map((side) => `${nameOf(duel, side)} ${wins[side]}`).join(', ');
  return `${whose} ${throws.player} against ${throws.opponent}. ${score}. ${describePouches(duel)}`;
}

export function describeLocks(duel: VersusView): string[] {
  if (duel.phase !== 'shake') return [];
  return SIDES.filter((side) => duel.locked[side]).map((side) =>
    side === 'player' && duel.selected !== null
      ? `You have locked in ${duel.selected}.`
      : `${nameOf(duel, side)} has locked in.`,
  );
}
