import { expect, vi } from 'vitest';
import { getStateNodes } from 'xstate/graph';
import { run } from '../support/run';
import { IS_RERUN, trailsThrough } from './trails';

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

function replay(machine, { input, path }, { check }, reached) {
  let fired = [];
  const game = run(machine, input, (event) => {
    if (event.type !== '@xstate.microstep' || event.snapshot.machine?.id !== machine.id) return;
    fired.push(event.event.type);
    for (const taken of event._transitions) {
      reached.transitions.add(taken);
      reached.states.add(taken.source.id);
    }
    for (const node of event.snapshot._nodes) reached.states.add(node.id);
  });

  for (const { event, state } of path) {
    const before = game.now();
    fired = [];
    if (isTimer(event)) game.until(() => fired.includes(event.type));
    else game.actor.send(event);
    expect(game.now().value).toEqual(state.value);
    check?.({ before, event, after: game.now(), game });
  }
  for (const node of game.now()._nodes) reached.states.add(node.id);
  game.actor.stop();
}

/**
 * Replays every edge of a machine's graph on real actors with a stepped clock, and returns the
 * states and transitions that were never reached.
 *
 * - `inputs`: the inputs to start from.
 * - `events`: payloads to try, by event type.
 * - `key`: the part of the context that tells two states apart.
 * - `check`: assertions for each step.
 * - `quiet`: prints no tally.
 */
export function unreached(machine, model = {}) {
  const reached = { states: new Set(), transitions: new Set() };
  const trails = trailsThrough(machine, model);
  // The graph tools call Math.random themselves, so the ban covers the replay only.
  const ban = forbidUnsteadyMaths();
  for (const trail of trails) {
    try {
      replay(machine, trail, model, reached);
    } catch (error) {
      ban.lift();
      throw trail.explain(error);
    }
  }
  ban.lift();
  if (IS_RERUN) return [];

  const nodes = [machine.root, ...getStateNodes(machine.root)];
  const transitions = nodes.flatMap((node) => [
    ...[...node.transitions.values()].flat(),
    ...(node.always ?? []),
  ]);
  const lostStates = nodes.map(({ id }) => id).filter((id) => !reached.states.has(id));
  const lostTransitions = transitions.filter((one) => !reached.transitions.has(one));
  const tally = (all, lost) => `${all.length - lost.length} of ${all.length}`;
  if (!model.quiet)
    process.stdout.write(
      `${machine.id}: ${tally(nodes, lostStates)} states, ${tally(transitions, lostTransitions)} transitions, ${trails.length} paths
`,
    );
  return [...lostStates, ...lostTransitions.map(describeTransition)];
}
