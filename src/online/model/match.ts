import type { EventObject } from 'xstate';
import type { Cue } from '../../engine/cues';
import { createSession } from '../../engine/session';
import { TICKS_PER_SECOND } from '../../engine/ticks';
import type { RoomRules, Secret } from '../../launcher/roomRules';
import { fit } from '../../replay/format/fit';
import { writeCode } from '../../replay/format/link';
import { formatCount } from '../../replay/format/limits';
import { record } from '../../replay/model/recording';
import type { Line } from './chat';
import { LIMITS } from './limits';

const MOST_TICKS = LIMITS.matchMinutes * 60 * TICKS_PER_SECOND;

type Ending =
  | { type: 'decided'; winners: readonly number[]; verdict: string }
  | { type: 'overrun'; verdict: string };

export interface MatchSetup {
  rules: RoomRules;
  names: readonly string[];
  options: unknown;
  secret: Secret;
}

/** One game on the server, with its secrets. */
export interface Match {
  /** It counts on while the game only waits, so that a page's own count stays true. */
  readonly tick: number;
  /** Rises whenever a view may have changed. */
  readonly changes: number;
  /** Once there is one, the game takes no more events. */
  readonly ending: Ending | undefined;
  /** The game's new messages, each with the seat whose event caused it. The caller empties it. */
  said: { line: Line; seat: number | undefined }[];
  /** The sounds since the last frame. The caller empties it. */
  cues: Set<Cue>;
  send: (seat: number, event: EventObject) => void;
  step: () => void;
  viewFor: (seat: number | null) => unknown;
  /** A replay holds every seed, so there is none until the match is decided. */
  replay: () => { code: string; warning: string | undefined } | undefined;
}

export function startMatch({ rules, names, options, secret }: MatchSetup): Match {
  const { events, ...input } = rules.open(names, options, secret);
  const session = createSession(rules.game, input);
  const recording = record({ mode: rules.mode, rules: rules.replay, input, session });
  const said: Match['said'] = [];
  const cues = new Set<Cue>();
  let [tick, changes, lastSaid] = [0, 0, 0];
  let sender: number | undefined;
  let ending: Ending | undefined;
  let replay: ReturnType<Match['replay']>;

  function verdict(): string {
    if (session.isOver) return rules.game.describe(session.result);
    return `${rules.replay.outcome(session.snapshot)}.`;
  }

  function overrun(limit: string): void {
    ending ??= { type: 'overrun', verdict: `The match reached ${limit}, and has no winner.` };
  }

  function notice(): void {
    const { snapshot } = session;
    changes += 1;
    const messages = rules.messages?.(snapshot) ?? [];
    const latest = messages.at(-1)?.id ?? 0;
    if (latest > lastSaid) {
      for (const line of messages) if (line.id > lastSaid) said.push({ line, seat: sender });
      lastSaid = latest;
    }
    if (ending) return;
    const winners = rules.winners(snapshot) ?? (session.isOver ? [] : undefined);
    if (winners) ending = { type: 'decided', winners, verdict: verdict() };
  }

  function send(seat: number, event: EventObject): void {
    if (ending) return;
    sender = seat;
    session.send(seat, rules.seal?.(event, secret) ?? event);
    sender = undefined;
    if (session.log.length >= LIMITS.matchEvents) {
      overrun(`the limit of ${formatCount(LIMITS.matchEvents)} moves`);
    }
  }

  session.listen((emitted) => {
    if (emitted.type === 'cue' && (rules.isPublic?.(emitted.cue) ?? true)) cues.add(emitted.cue);
  });
  session.subscribe(notice);
  notice();
  for (const event of events) send(0, event);

  return {
    get tick() {
      return tick;
    },
    get changes() {
      return changes;
    },
    get ending() {
      return ending;
    },
    said,
    cues,
    send,
    step() {
      tick += 1;
      // As on a page, no ticks pass while the game only waits, so a replay skips those waits.
      if (session.isBusy) session.advance();
      if (tick === MOST_TICKS) overrun(`the limit of ${LIMITS.matchMinutes} minutes`);
    },
    viewFor: (seat) => rules.viewFor(session.snapshot, seat),
    replay() {
      if (replay || ending?.type !== 'decided') return replay;
      recording.stop();
      const fitted = fit(recording.replay());
      replay = { code: writeCode(fitted.replay), warning: fitted.warning };
      return replay;
    },
  };
}
