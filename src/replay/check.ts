import * as v from 'valibot';
import { Refusal } from '../engine/refusal';
import type { Launcher } from '../launcher/launcher';
import type { EventFields, ReplayRules } from '../launcher/replayRules';
import type { Input, InputEvent, Replay } from './format/replay';
import { isModeName, MODES, type ModeName } from '../app/modes';
import type { Tape } from './model/rerun';

/** A replay that its mode has passed. */
export interface Screened {
  replay: Replay;
  mode: ModeName;
  launcher: Launcher;
  rules: ReplayRules;
  tape: Tape;
}

const LONGEST_QUOTE = 40;

function check<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown, what: string): Value {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]);
  const place = (field ? `${what}.${field}` : what).slice(0, 2 * LONGEST_QUOTE);
  throw new Refusal(`its ${place} is missing or out of bounds`);
}

function own<Value>(table: Record<string, Value> | undefined, key: string): Value | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

function checkEvent(rules: ReplayRules, event: InputEvent): InputEvent {
  const { type, to } = event;
  const known: EventFields | undefined =
    to === undefined ? rules.events : own(rules.childEvents, to);
  const fields = own(known, type);
  if (!fields) throw new Refusal(`this game has no input "${type.slice(0, LONGEST_QUOTE)}"`);
  return { type, ...check(v.object(fields), event, `input ${type}`), to };
}

function checkInputs(rules: ReplayRules, inputs: readonly Input[]): Input[] {
  const passed = new Map<InputEvent, InputEvent>();
  return inputs.map(({ tick, event }) => {
    const checked = passed.get(event) ?? checkEvent(rules, event);
    passed.set(event, checked);
    return { tick, event: checked };
  });
}

/** A generator of all zeros stays so, and a draw that waits for a fitting number never ends. */
const liveRandom = v.object({
  random: v.optional(
    v.pipe(
      v.array(v.number()),
      v.check((words) => words.some(Boolean) && words.every((word) => word === (word | 0))),
    ),
  ),
});

function checkResume(launcher: Launcher, rules: ReplayRules, data: unknown): unknown {
  if (data === undefined) return undefined;
  const resume = check(launcher.progress, data, 'resume');
  check(liveRandom, resume, 'resume');
  if (rules.allows?.(resume) === false) throw new Refusal('its resume is out of bounds');
  return resume;
}

/** Loads the replay's mode, and checks everything that the mode will be given. */
export async function screen(replay: Replay): Promise<Screened> {
  const { mode, seed, ticks } = replay;
  const unknown = new Refusal(`there is no Arcade game called "${mode.slice(0, LONGEST_QUOTE)}"`);
  if (!isModeName(mode)) throw unknown;
  const { launcher } = await MODES[mode].load();
  const rules = launcher.replay;
  if (!rules) throw unknown;
  if (replay.rules !== rules.version) {
    const age = replay.rules > rules.version ? 'newer' : 'older';
    throw new Refusal(
      `it was played under ${age} rules (version ${replay.rules}; this game has ${rules.version})`,
    );
  }
  const resume = checkResume(launcher, rules, replay.resume);
  const setup = rules.unpack(check(rules.setup, replay.setup, 'setup'), resume);
  const inputs = checkInputs(rules, replay.inputs);
  const tape = { machine: launcher.machine, input: { setup, seed, resume }, inputs, ticks };
  return { replay, mode, launcher, rules, tape };
}
