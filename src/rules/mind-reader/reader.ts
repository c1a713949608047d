import type { Random } from '../../engine/random';
import { SHAPES, type Shape, type Throws } from '../janken';
import { forecast, nudge, type Forecast, type Weights } from './forecast';
import { BLANK, remember, type Memory } from './memory';
import { OPENING_BANK, plan, settle } from './plan';
import type { Trio } from './trio';

/** Plain data of bounded size, never changed once made. */
export interface Reader {
  /** What people do in general. */
  readonly prior: Weights;
  /** The prior, bent towards this player. */
  readonly weights: Weights;
  readonly memory: Memory;
  readonly bank: number;
  /** The forecast of the player's next throw. */
  readonly forecast: Forecast;
  /** How likely the reader is to throw each shape next. */
  readonly odds: Trio;
}

const LEARNING_RATE = 0.03;
/** What a round leaves of the weights' distance from the prior. */
const RETENTION = 0.998;

function lookAhead(state: Omit<Reader, 'forecast' | 'odds'>): Reader {
  const next = forecast(state.memory, state.weights);
  return { ...state, forecast: next, odds: plan(next.chances, state.bank) };
}

export function readerWith(prior: Weights): Reader {
  return lookAhead({ prior, weights: prior, memory: BLANK, bank: OPENING_BANK });
}

/** The reader after a finished round. `opponent` is the throw of the reader's own side. */
export function observe(reader: Reader, round: Throws): Reader {
  const { prior } = reader;
  const thrown = SHAPES.indexOf(round.player);
  // `map` would box every number, which would slow the reload of a long game.
  const weights = reader.weights.slice();
  for (let slot = 0; slot < prior.length; slot += 1) {
    const usual = prior[slot] ?? 0;
    weights[slot] = usual + RETENTION * ((weights[slot] ?? usual) - usual);
  }
  nudge(weights, reader.forecast, thrown, LEARNING_RATE);
  return lookAhead({
    prior,
    weights,
    memory: remember(reader.memory, round),
    bank: settle(reader.bank, reader.odds, thrown),
  });
}

/** Its throw for the coming round. It draws exactly one number. */
export function choose({ odds: [rock, paper] }: Reader, random: Random): Shape {
  const roll = random();
  if (roll < rock) return 'rock';
  return roll < rock + paper ? 'paper' : 'scissors';
}
