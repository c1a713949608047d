import type { Clock } from '../../../../engine/clock';
import type { Cue } from '../../../../engine/cues';
import type { Unsubscribe } from '../../../../engine/listeners';
import { createStore, type Store } from '../../../../engine/store';
import type { RemoteSeat } from '../../../../launcher/roomScreen';
import { SHAPES, type Shape } from '../../../../rules/janken';
import { shapesIn } from '../../../../rules/pouch';
import type { RoundEvent } from '../roundMachine';
import { wantedBy } from '../turning';
import type { VersusView } from './versusGame';
import type { VersusEvent } from './versusMachine';

/** The part of a duel that a page keeps for itself, so that its player never waits for the server. */
export interface OwnTurn {
  /** The server's view, with this page's pick, lock and clock. */
  view: Store<VersusView>;
  /** Returns the sound that answers the move, which only this player hears. */
  move: (event: RoundEvent) => Cue | undefined;
  /** Follows the server and counts the time. */
  run: () => Unsubscribe;
}

/** Jitter puts the server's count up to this far ahead. More means a reload or a stalled page. */
const SLACK_TICKS = 9;

export function canPick({ phase, selected, locked }: VersusView): boolean {
  return selected !== null && !locked.player && (phase === 'countdown' || phase === 'shake');
}

export function createOwnTurn(remote: RemoteSeat<VersusView, VersusEvent>, clock: Clock): OwnTurn {
  const served = (): VersusView => remote.frame.get().view;
  let own: { shake: number; ticksUsed: number; pick?: Shape; isLocked?: true } = {
    shake: served().shake,
    ticksUsed: 0,
  };
  let timer: number | undefined;
  const view = createStore(merged());

  function merged(): VersusView {
    const now = served();
    if (own.shake !== now.shake) own = { shake: now.shake, ticksUsed: 0 };
    if (now.phase === 'shake' && now.ticksUsed - own.ticksUsed > SLACK_TICKS) {
      own.ticksUsed = now.ticksUsed;
    }
    const isOpen = now.phase === 'countdown' || now.phase === 'shake';
    return {
      ...now,
      ticksUsed: Math.min(own.ticksUsed, now.shakeTicks),
      // Once the hands are out, only the server knows which pick was in time.
      ...(isOpen && {
        selected: own.pick ?? now.selected,
        locked: { ...now.locked, player: own.isLocked ?? now.locked.player },
      }),
    };
  }

  function send(type: 'pick' | 'throw' | 'timeUp', shape: Shape): void {
    own = { ...own, pick: shape, ...(type !== 'pick' && { isLocked: true }) };
    view.set(merged());
    remote.send({ type, shake: own.shake, shape });
  }

  function follow(): void {
    const now = merged();
    view.set(now);
    if (now.phase !== 'shake') return;
    if (now.ticksUsed < now.shakeTicks) timer ??= clock.setTimeout(tick, 1);
    else if (now.selected && canPick(now)) send('timeUp', now.selected);
  }

  function tick(): void {
    timer = undefined;
    if (served().phase === 'shake') own.ticksUsed += 1;
    follow();
  }

  return {
    view,
    move(event) {
      const now = view.get();
      const { selected, pouches, phase } = now;
      if (!selected || !canPick(now)) return undefined;
      if (event.type === 'throw') {
        if (phase !== 'shake') return undefined;
        send('throw', selected);
        return 'press';
      }
      const held = pouches ? shapesIn(pouches.player) : SHAPES;
      const wanted = wantedBy(event, selected, held);
      if (!held.includes(wanted)) return 'refuse';
      send('pick', wanted);
      return 'select';
    },
    run() {
      const unsubscribe = remote.frame.subscribe(follow);
      follow();
      return () => {
        unsubscribe();
        if (timer !== undefined) clock.clearTimeout(timer);
        timer = undefined;
      };
    },
  };
}
