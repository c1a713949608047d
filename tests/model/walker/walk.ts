import * as v from 'valibot';
import { expect } from 'vitest';
import { forbidUnsteadyMaths } from '../../support/unsteadyMaths';
import { createCoverage, partsOf } from './coverage';
import { waitsUntil } from './deadlines';
import { onlyPath, show } from './failure';
import { describeRule, valueOf } from './rules';
import { begin, take } from './step';
import { createSubject } from './subject';

/** A model whose `key` tells more places apart than this is taken to have no end. */
const MOST_PLACES = 20_000;

/** A tick, a wait for each deadline, and every event, whether or not the state has a use for it. */
function movesFrom({ trial: { model }, session, state, facts, deadlines, input }) {
  const waits = waitsUntil([{ due: session.tick + 1 }, ...deadlines], session.tick);
  const events = [...valueOf(model.events ?? [], facts), ...valueOf(model.reports ?? [], facts)];
  const here = { state, was: facts, input, context: session.snapshot.context };
  const canHappen = ({ event }) => model.canHappen?.({ ...here, event }) ?? true;
  return [
    ...waits.map((wait) => ({ ticks: wait, code: `+${String(wait)}` })),
    ...events.map((event, index) => ({ event, code: String(index) })).filter(canHappen),
  ];
}

/** Places with the same key are taken to behave alike, so only the first is walked on from. */
function keyOf({ trial: { model }, session, state, facts, deadlines, previous, move }) {
  // A place partway through a wait shows whether an event there starts the wait again.
  const isMidWait = move?.ticks === 1 && deadlines.some((one) => previous.deadlines.includes(one));
  const told = model.key ? model.key(facts, session.snapshot) : facts;
  return JSON.stringify([state, told, isMidWait]);
}

/** Goes breadth first, so that a failure comes with the shortest path to it. */
function walkFrom(first) {
  const { model, name } = first.trial;
  const places = new Map([[keyOf(first), first]]);
  let steps = 1;
  for (const place of places.values()) {
    if (place.session.isOver || model.stopWhen?.(place.facts, place.state)) continue;
    for (const move of movesFrom(place)) {
      const next = take(place, move);
      const key = keyOf(next);
      if (!places.has(key)) places.set(key, next);
      steps += 1;
    }
    if (places.size > MOST_PLACES) throw new Error(`The ${name} model needs a coarser key.`);
  }
  return steps;
}

/** Takes the one path that a failure's command names, such as `2,+60,0`. */
function follow(starts, path) {
  const [start, ...codes] = path.split(',');
  const lost = (code) => {
    throw new Error(`HEXHAND_PATH=${path} is not a path of this test: there is no "${code}".`);
  };
  let place = begin(...(starts[start] ?? lost(start)), start);
  for (const code of codes) {
    place = take(place, movesFrom(place).find((move) => move.code === code) ?? lost(code));
  }
}

/** The walk sends events straight to the machine, so they are put to the game's schema here. */
function expectSendable({ schema, events }, facts) {
  for (const { seat: _, ...event } of schema ? valueOf(events, facts) : []) {
    expect(v.safeParse(schema, event), `The game must take ${show(event)}`).toMatchObject({
      success: true,
      output: event,
    });
  }
}

/** A resumed game is counted in unless this tag says that it is waiting behind its own curtain. */
function expectCurtainsTagged(machine) {
  for (const { id, tags, config } of partsOf(machine).nodes) {
    const waitsForCurtain = 'curtain' in (config.after ?? {});
    expect(tags.includes('curtain'), `The tag "curtain" on ${id}`).toBe(waitsForCurtain);
  }
}

/**
 * Walks a machine through each model, and holds every step against the model's rules. Between
 * them the models must reach every state and transition, and use every rule.
 */
export function expectRules(machine, ...models) {
  if (models.some(({ schema }) => schema)) expectCurtainsTagged(machine);
  const coverage = createCoverage(machine);
  const usedRules = new Set();
  const starts = models.flatMap((model) => {
    const subject = createSubject(machine, model, coverage);
    const trial = { name: machine.id, model, subject, usedRules };
    return (model.inputs ?? [undefined]).map((input) => [trial, input]);
  });

  let steps = 0;
  const ban = forbidUnsteadyMaths();
  try {
    if (onlyPath() !== undefined) return follow(starts, onlyPath());
    for (const [code, [trial, input]] of starts.entries()) {
      const first = begin(trial, input, code);
      expectSendable(trial.model, first.facts);
      steps += walkFrom(first);
    }
  } finally {
    ban.lift();
  }

  const rules = new Set(models.flatMap((model) => [...model.start, ...model.rules]));
  const unused = [...rules].filter((rule) => !usedRules.has(rule)).map(describeRule);
  const missed = [
    ...coverage.unreached().map((part) => `No path reaches ${part}`),
    ...unused.map((rule) => `No step uses the rule: ${rule}`),
  ];
  if (missed.length > 0) {
    throw new Error([`The ${machine.id} machine is not fully tested.`, ...missed].join('\n'));
  }
  process.stdout.write(`${machine.id}: ${coverage.tally()}, ${steps} steps\n`);
}
