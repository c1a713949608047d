import { basename } from 'node:path';
import { expect } from 'vitest';
import { getNextTransitions } from 'xstate';
import { adjacencyMapToArray, getAdjacencyMap, getShortestPaths } from 'xstate/graph';

const { HEXHAND_PATH } = process.env;

/** Only the path that a failure named is to be run. */
export const IS_RERUN = HEXHAND_PATH !== undefined;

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

const MOST_EVENT_LETTERS = 200;
const spell = ({ event }) => JSON.stringify(event).slice(0, MOST_EVENT_LETTERS);

/** A path that only begins another is walked when that one is. */
function withoutBeginnings(paths) {
  const spelt = (path) => path.map(({ event }) => JSON.stringify(event)).join();
  const beginnings = new Set(
    paths.filter((path) => path.length).map((path) => spelt(path.slice(0, -1))),
  );
  return paths.filter((path) => !beginnings.has(spelt(path)));
}

/** Every `{ input, path }` to walk. `explain` adds to an error how to run that one again. */
export function pathsThrough(machine, model) {
  const { testPath, currentTestName } = expect.getState();
  return (model.inputs ?? [undefined])
    .flatMap((input) =>
      withoutBeginnings(
        pathsOverEveryEdge(machine, input, model).filter(model.isPossible ?? (() => true)),
      ).map((path) => ({ input, path })),
    )
    .map(({ input, path }, index) => ({
      input,
      path,
      explain(error) {
        error.message += [
          `\nSeed: ${input?.seed ?? 'none'}`,
          `Events: ${path.map(spell).join(' ')}`,
          `Rerun: HEXHAND_PATH=${index} npm run test:model -- ${basename(testPath)} -t "${currentTestName}"`,
        ].join('\n');
        return error;
      },
    }))
    .filter((_, index) => !IS_RERUN || String(index) === HEXHAND_PATH);
}
