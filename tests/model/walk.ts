import { expect, vi } from 'vitest';
import { getNextTransitions } from 'xstate';
import {
  adjacencyMapToArray,
  getAdjacencyMap,
  getShortestPaths,
  getStateNodes,
} from 'xstate/graph';
import { run } from '../support/run';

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

/** One path for every edge of the graph: the shortest way to its state, then its event. */
function pathsOverEveryEdge(machine, input, { events = {}, key = () => null, stopWhen }) {
  const serializeState = (state) => JSON.stringify([state.value, key(state.context)]);
  const options = {
    input,
    serializeState,
    stopWhen,
    events: (state) =>
      [...new Set(getNextTransitions(state).map(({ eventType }) => eventType))]
        .filter((type) => type && state.status === 'active')
        .flatMap((type) => (events[type] ?? [{}]).map((payload) => ({ type, ...payload }))),
  };
  const ways = new Map(
    getShortestPaths(machine, options).map(({ state, steps }) => [
      serializeState(state),
      steps.slice(1),
    ]),
  );
  const edges = adjacencyMapToArray(getAdjacencyMap(machine, options));
  return [
    [],
    ...edges.map(({ state, event, nextState }) => [
      ...ways.get(serializeState(state)),
      { event, state: nextState },
    ]),
  ];
}

function replay(machine, input, path, { check }, reached) {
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

  const story = () => `${machine.id} after ${JSON.stringify(path.map(({ event }) => event))}`;
  for (const { event, state } of path) {
    const before = game.now();
    fired = [];
    if (isTimer(event)) game.until(() => fired.includes(event.type));
    else game.actor.send(event);
    expect(game.now().value, story()).toEqual(state.value);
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
 */
export function unreached(machine, model = {}) {
  const reached = { states: new Set(), transitions: new Set() };
  for (const input of model.inputs ?? [undefined]) {
    // The graph tools call Math.random themselves, so the ban covers the replay only.
    const paths = pathsOverEveryEdge(machine, input, model);
    const ban = forbidUnsteadyMaths();
    try {
      for (const path of paths) replay(machine, input, path, model, reached);
    } finally {
      ban.lift();
    }
  }

  const nodes = [machine.root, ...getStateNodes(machine.root)];
  const transitions = nodes.flatMap((node) => [
    ...[...node.transitions.values()].flat(),
    ...(node.always ?? []),
  ]);
  return [
    ...nodes.map(({ id }) => id).filter((id) => !reached.states.has(id)),
    ...transitions.filter((one) => !reached.transitions.has(one)).map(describeTransition),
  ];
}
