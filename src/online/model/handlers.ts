import { TICKS_PER_SECOND } from '../../engine/ticks';
import type { RoomRules } from '../../launcher/roomRules';
import { readSpeech, ROOM_HELP, type Line } from './chat';
import { check, checkMove } from './checks';
import { LIMITS } from './limits';
import type { Match } from './match';
import type { FromRoom, ToRoom } from './protocol';
import type { RoomEvent } from './roomMachine';
import type { Person } from './roster';
import type { Relay } from './relay';
import { quote } from './text';

/** What handling one member's message needs of the room. */
export interface MessageContext {
  rules: RoomRules;
  person: Person;
  isHost: boolean;
  now: number;
  /** The match that is being played, or is still on show. */
  current: { match: Match; relay: Relay } | undefined;
  /** The ticks at which this member sent their latest chat lines. */
  spoke: number[];
  reply: (message: FromRoom) => void;
  tell: (lines: readonly Line[], key?: string) => void;
  change: (event: RoomEvent) => void;
}

/** Why a message is not taken, if it is not. */
type Refusal = string | undefined;

function whyTooOften({ spoke, now }: MessageContext): Refusal {
  const most = LIMITS.chatLinesInTenSeconds;
  const wait = (spoke.at(-most) ?? -Infinity) + 10 * TICKS_PER_SECOND - now;
  if (wait > 0) return `That is more than ${most} messages in ten seconds. Wait a moment.`;
  if (spoke.push(now) > most) spoke.shift();
  return undefined;
}

function command(context: MessageContext, text: string, name: string): Refusal {
  const { rules, person, current } = context;
  const event = rules.command?.(text);
  const isPlaying = current !== undefined && !current.match.ending;
  if (event && isPlaying && person.seat !== null) {
    const { value, reason } = checkMove(rules, event, context.isHost, name);
    if (value) current.match.send(person.seat, value);
    return reason;
  }
  if (name === '/help') {
    const more: Line = { kind: 'help', text: 'The players of a match have more commands' };
    context.tell(event ? [...ROOM_HELP, more] : ROOM_HELP, person.key);
    return undefined;
  }
  if (!event) return `Unknown command ${quote(name)}. /help lists them all.`;
  const when = isPlaying ? 'while you watch' : 'outside a match';
  return `You cannot use ${quote(name)} ${when}. Only /hello and /help work.`;
}

function say(context: MessageContext, typed: string): Refusal {
  const tooOften = whyTooOften(context);
  if (tooOften) return tooOften;
  const speech = readSpeech(context.person.name, typed);
  if (speech.is === 'command') return command(context, speech.text, speech.name);
  if (speech.is === 'public') context.tell([speech.line]);
  return speech.is === 'refused' ? speech.reason : undefined;
}

/** A move that was on its way as the match ended is no fault, so it is only acknowledged. */
function play(
  context: MessageContext,
  { serial, at, event }: Extract<ToRoom, { type: 'play' }>,
): Refusal {
  const { rules, person, current } = context;
  if (!current) return 'No match is being played.';
  const { value, reason } =
    person.seat === null
      ? { value: undefined, reason: 'You are watching this match, so you cannot play in it.' }
      : checkMove(rules, event, context.isHost);
  const tooOften = value && rules.isTalk?.(value) ? whyTooOften(context) : undefined;
  current.relay.play(person.key, { serial, at, event: tooOften ? undefined : value });
  return reason ?? tooOften;
}

function sendReplay(context: MessageContext): Refusal {
  const tooOften = whyTooOften(context);
  if (tooOften) return tooOften;
  const replay = context.current?.match.replay();
  if (!replay) return 'There is no replay until a match has been decided.';
  if (replay.warning) context.tell([{ kind: 'help', text: replay.warning }], context.person.key);
  context.reply({ type: 'replay', code: replay.code });
  return undefined;
}

/** Acts on a member's message. The room's machine makes its own refusals. */
export function handleMessage(
  context: MessageContext,
  message: Exclude<ToRoom, { type: 'beat' }>,
): Refusal {
  const { key } = context.person;
  switch (message.type) {
    case 'say':
      return say(context, message.text);
    case 'play':
      return play(context, message);
    case 'replay':
      return sendReplay(context);
    case 'options': {
      const { value, reason } = check(context.rules.options, message.options, 'set of options');
      if (!reason) context.change({ type: 'options', key, options: value });
      return reason;
    }
    default:
      context.change({ ...message, key });
      return undefined;
  }
}
