import { BEATS } from './rivals';

/** What a player who has spotted each habit throws, given the last game. */
const ANSWERS = {
  cycle: ({ opponent }) => BEATS[BEATS[opponent]],
  counter: ({ player }) => BEATS[BEATS[player]],
};

/** Reads only the slate, as a player does. */
export function sharpPick(habit, recent = []) {
  return recent.length > 0 ? ANSWERS[habit](recent.at(-1)) : 'rock';
}

/** Plays one game at an open table, and returns its throws. */
export function bet(game, shape) {
  game.send({ type: 'bet', shape });
  game.until(() => game.view().phase !== 'throwing');
  return game.view().throws;
}
