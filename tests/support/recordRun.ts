import { perksOffered } from '../../src/adventure/model/perks';
import { SHAPES } from '../../src/rules/janken';
import { createAdventurer, newAdventure } from './adventurers';

const arrow = (way) => `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
const tap = (code) => [{ down: code }, { up: code }];
const digitFor = ({ shape }) => tap(`Digit${SHAPES.indexOf(shape) + 1}`);
const click = (name) => () => [{ click: name }];

/** What a player does to send each event. */
const GESTURES = {
  press: ({ direction, side }) => [{ down: arrow(direction ?? side) }],
  release: ({ direction, side }) => [{ up: arrow(direction ?? side) }],
  ping: () => tap('Space'),
  talk: () => tap('Space'),
  square: ({ square }) => tap(`Digit${square}`),
  pick: digitFor,
  bet: digitFor,
  skip: click('^Skip'),
  neverMind: click('^Never mind'),
  start: click('^Defend'),
  continue: click('^(Begin|Continue|Rematch)'),
  rise: click('^Try again'),
  choose: ({ perk }, journey) => [{ nth: perksOffered(journey).indexOf(perk) }],
};

/** A careful bot's whole run, as the keys and clicks of each tick. */
export function recordRun(seed) {
  const ticks = [];
  let sent = null;
  const game = newAdventure(seed, ({ type, sourceRef, event }) => {
    if (type === '@xstate.event' && !sourceRef) sent?.push(event);
  });
  const player = createAdventurer('careful', seed);
  game.until(({ status, context: { journey } }) => {
    if (status === 'done') return true;
    sent = [];
    player(game.actor);
    ticks.push(sent.flatMap((event) => GESTURES[event.type]?.(event, journey) ?? []));
    sent = null;
    return false;
  });
  return { ticks, journey: game.now().output };
}
