import { seedRandom } from '../../src/engine/random';
import { choosesToPing, resumeSearch, takeTurn } from '../../src/modes/race/model/bot';
import { PARTY } from '../../src/modes/race/model/tuning';

// Each plays from a page's view alone, and is called before every frame.

/** Searches as a sharp bot does, and as host starts each round. */
export function racer(page) {
  let [seeker, round, heardAt] = [];
  return () => {
    const { view, seat, tick } = page.match;
    if (view.phase === 'review' && page.room.host === page.room.you) page.play({ type: 'start' });
    if (view.phase !== 'racing') return;
    if (round !== `${page.room.matches} ${view.roundStart}`) {
      round = `${page.room.matches} ${view.roundStart}`;
      const bot = { strength: 'sharp', wits: PARTY.wits, range: view.span };
      seeker = resumeSearch(view, seat, { ...bot, random: seedRandom(seat + tick) });
    }
    const self = view.racers.find((one) => one.seat === seat);
    if (self.walker.elapsed < self.walker.stepTicks) return;
    const hasPinged = self.ping !== null && self.ping.tick !== heardAt;
    heardAt = self.ping?.tick;
    if (choosesToPing(seeker, self) && !hasPinged) return page.play({ type: 'ping' });
    const turn = takeTurn(seeker, self, hasPinged);
    seeker = turn.seeker;
    if (!turn.step) return;
    page.play({ type: 'press', direction: turn.step }, tick + 1);
    page.play({ type: 'release', direction: turn.step }, tick + 2);
  };
}

/** Throws one shape in every round. */
export const thrower = (page, shape) => () => {
  const { phase, locked, shake } = page.view;
  if (phase === 'shake' && !locked.player) page.play({ type: 'throw', shake, shape });
};

/** Lets the players play until `done`, or until the match is over. */
export function playOn(room, players, done = () => room.pages[0].room.phase !== 'playing') {
  room.until(() => {
    if (done()) return true;
    players.forEach((play) => play());
    return false;
  });
}
