// What is played for each picture. Play is a list of ticks, each with its keys and clicks.
import { PHONE } from '../../tests/browser/fixtures';
import { recordRun } from '../../tests/support/recordRun';

const SEED = 2;
const ADVENTURE = `#/adventure?seed=${SEED}`;
const DESKTOP = { viewport: { width: 960, height: 540 } };

const wait = (length) => Array.from({ length }, () => []);
const click = (name) => [[{ click: `^${name}` }]];
const down = (code) => [[{ down: code }]];
const up = (code) => [[{ up: code }]];
const hold = (code, length) => [...down(code), ...wait(length), ...up(code)];

const START = [...click('Skip'), ...wait(10)];
const WALK_TO_DOG = [...hold('ArrowRight', 55), ...wait(10)];

function menu(name, hash, words) {
  async function shoot(camera) {
    await camera.play(wait(120));
    return { stills: { [name]: await camera.photograph(words) } };
  }
  return { screen: DESKTOP, hash, shoot };
}

/** Rin throws a rock for the harbour's dog, and walks past him. */
async function trick(camera) {
  await camera.play(START);
  const aim = await camera.film([...WALK_TO_DOG, ...down('Digit1'), ...wait(55)], 'fetches');
  const street = await camera.photograph('fetches');
  const slipPast = [...up('Digit1'), ...wait(30), ...hold('ArrowRight', 125)];
  return { stills: { street }, frames: [...aim, ...(await camera.film(slipPast, 'Head start'))] };
}

async function trickOnPhone(camera) {
  await camera.play([...START, ...WALK_TO_DOG]);
  await camera.touch(/rock/i);
  await camera.play(wait(30));
  return { stills: { phone: await camera.photograph('fetches') } };
}

/** The careful bot plays the harbour as far as the match's second round, which paper wins. */
async function district(camera) {
  const { ticks } = recordRun(SEED);
  const stills = {};
  // The slices below end at ticks of this seed's run. If a change of rules moves them, a picture
  // lacks its words and the script fails.

  // No time runs at the market, so a wait there leaves the bot's later keys in step.
  await camera.play([...ticks.slice(0, 2456), ...wait(120)]);
  stills.market = await camera.photograph('Raise the cannon');

  await camera.play(ticks.slice(2456, 2530));
  stills.defence = await camera.photograph('Press a lit number');
  await camera.play(ticks.slice(2530, 4350));
  const chain = await camera.film(ticks.slice(4350, 4530), 'Grand chain');

  await camera.play(ticks.slice(4530, 5220));
  const read = await camera.film([...wait(70), ...hold('Digit2', 50)], 'Tail up means rock');
  stills.match = await camera.photograph('Tail up means rock');
  const win = await camera.film([...click('Throw'), ...wait(119)], 'Paper wraps rock');

  await camera.play([...wait(120), ...click('Continue'), ...wait(150)]);
  stills.reward = await camera.photograph('Take a charm');
  return { stills, frames: [...chain, ...read, ...win] };
}

/** Each take has a page of its own. The film is their frames, in this order. */
export const TAKES = [
  menu('title', '', 'Adventure'),
  menu('arcade', '#/arcade', 'Mind reader'),
  { screen: PHONE, hash: ADVENTURE, shoot: trickOnPhone },
  { screen: DESKTOP, hash: ADVENTURE, shoot: trick },
  { screen: DESKTOP, hash: ADVENTURE, shoot: district },
];
