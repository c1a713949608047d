import { expect, vi } from 'vitest';
import { getStateNodes } from 'xstate/graph';
import { run } from '../support/run';
import { IS_RERUN, pathsThrough } from './paths';

const isTimer = ({ type }) => type.startsWith('xstate.after');

function describeTransition({ source, eventType, target = [] }) {
  const destination = target.map(({ id }) => id).join(', ') || 'stays';
  return `${source.id} on ${eventType || 'always'}: ${destination}`;
}

/** Maths whose last bits differ between browsers, or that no seed controls. */
export function forbidUnsteadyMaths() {
  const spies = ['sin', 'cos', 'exp', 'pow', 'random'].map((name) =>
    vi.spyOn(Math, name).mockImplementation(() => {
      throw new Error(`A model called Math.${name}`);
    }),
  );
  return { lift: () => spies.forEach((spy) => spy.mockRestore()) };
}

/** A copy of the machine that notes each state that it enters and each transition that it takes. */
function instrument(original) {
  const machine = original.provide({});
  const nodes = [machine.root, ...getStateNodes(machine.root)];
  const transitions = nodes.flatMap((node) => [
    ...[...node.transitions.values()].flat(),
    ...(node.always ?? []),
  ]);
  const reached = new Set();
  for (const node of nodes) node.entry = [...node.entry, () => reached.add(node)];
  for (const one of transitions) one.actions = [...one.actions, () => reached.add(one)];
  return { machine, nodes, transitions, reached };
}

function waitFor(event, { session }) {
  const timer = session.timers.find(
    (one) => one.source.length === 0 && one.event.type === event.type,
  );
  expect(timer, `a timer for ${event.type}`).toBeDefined();
  session.advance(timer.due - session.tick);
}

function walk(machine, { input, path }, { check }) {
  const game = run(machine, input);
  for (const { event, state } of path) {
    const before = game.now();
    if (isTimer(event)) waitFor(event, game);
    else game.send(event, event.seat);
    expect(game.now().value).toEqual(state.value);
    check?.({ before, event, after: game.now(), game });
  }
}

/**
 * Walks every edge of a machine's graph in a session, and returns the
 * states and transitions that were never reached.
 *
 * - `inputs`: the inputs to start from.
 * - `events`: payloads to try, by event type. A payload's `seat` is the seat that sends it.
 * - `key`: the part of the context that tells two states apart.
 * - `check`: assertions for each step.
 * - `quiet`: prints no tally.
 */
export function unreached(original, model = {}) {
  const { machine, nodes, transitions, reached } = instrument(original);
  const paths = pathsThrough(original, model);
  // The graph tools call Math.random themselves, so the ban covers the walk only.
  const ban = forbidUnsteadyMaths();
  for (const path of paths) {
    try {
      walk(machine, path, model);
    } catch (error) {
      ban.lift();
      throw path.explain(error);
    }
  }
  ban.lift();
  if (IS_RERUN) return [];

  const lostStates = nodes.filter((node) => !reached.has(node)).map(({ id }) => id);
  const lostTransitions = transitions.filter((one) => !reached.has(one));
  const tally = (all, lost) => `${all.length - lost.length} of ${all.length}`;
  if (!model.quiet)
    process.stdout.write(
      `${machine.id}: ${tally(nodes, lostStates)} states, ${tally(transitions, lostTransitions)} transitions, ${paths.length} paths
`,
    );
  return [...lostStates, ...lostTransitions.map(describeTransition)];
}
