import { adventureMachine } from '../../src/adventure/model/adventureMachine';
import { perksOffered } from '../../src/adventure/model/perks';
import { MAX_HP } from '../../src/rules/health';
import { isMidStep } from '../../src/world/model/walker';
import { createDefender } from './invaderBots';
import { randomThrower, tellReader } from './matchBots';
import { lookingAbout, reading } from './pacing';
import { createHunter, createWalker } from './prowler';
import { run } from './run';
import { sharpPick } from './wagerBots';

/** Plays a gambler with a habit once it has watched a game, and a plain one only when in need. */
function gamble(actor) {
  const now = actor.getSnapshot();
  const { habit, progress } = now.context;
  if (now.matches('throwing')) return;
  const isWorthIt = now.matches('menu') || now.matches('result');
  const canGoOn =
    progress.purse >= now.context.price && (progress.bank ?? Infinity) >= now.context.price;
  const hasEnough = !habit && now.context.throws !== null;
  if (!isWorthIt || !canGoOn || hasEnough) actor.send({ type: 'neverMind' });
  else actor.send({ type: 'bet', shape: habit ? sharpPick(habit, progress.recent) : 'paper' });
}

/** The careful one buys tea when a cup is not wasted, and gambles when she cannot pay for it. */
function createShopper(isCareful) {
  const { walk } = createWalker(false);
  let hasGambled = false;
  return (actor) => {
    const { context, children } = actor.getSnapshot();
    if (children.gambler) {
      hasGambled = true;
      return gamble(children.gambler);
    }
    const { district, health, purse, rules, player } = context.run;
    const wantsTea = isCareful && health.hp <= MAX_HP - 2;
    const trader =
      wantsTea && (purse >= rules.tea.price ? district.teaSeller : !hasGambled && district.gambler);
    if (!trader) return walk(actor, district.platform);
    const inward = Math.sign(district.platform.x - trader.x);
    const counter = { x: trader.x + inward, y: trader.y };
    const isThere = !isMidStep(player) && player.to.x === counter.x && player.to.y === counter.y;
    return isThere ? actor.send({ type: 'talk' }) : walk(actor, counter);
  };
}

function onMap(play) {
  return (actor) => {
    const now = actor.getSnapshot();
    if (now.matches({ district: 'talking' })) actor.send({ type: 'skip' });
    else if (!now.matches({ district: 'ending' })) play(actor);
  };
}

const PLAYERS = {
  careful: {
    hunt: () => onMap(createHunter(true, 8)),
    market: () => onMap(createShopper(true)),
    defence: (seed) => createDefender('reader', seed),
    match: () => tellReader(),
  },
  /** The careful one, at the pace of someone who reads and looks. */
  paced: {
    hunt: () => lookingAbout(onMap(createHunter(true, 24))),
    market: () => lookingAbout(onMap(createShopper(true))),
    defence: (seed) => reading({ ready: 6 }, createDefender('reader', seed)),
    match: () => reading({ notebook: 10, won: 4, lost: 4 }, tellReader()),
  },
  careless: {
    hunt: () => onMap(createHunter(false)),
    market: () => onMap(createShopper(false)),
    defence: (seed) => createDefender('masher', seed),
    match: (seed) => randomThrower(seed),
  },
};

/** Call it once a tick with the adventure's actor. It sends only what keys and buttons send. */
export function createAdventurer(kind, seed) {
  let current = { actor: null, play: null };
  const play = (actor) => {
    const now = actor.getSnapshot();
    const { journey } = now.context;
    if (now.matches('reward')) actor.send({ type: 'choose', perk: perksOffered(journey)[0] });
    if (now.matches('fallen')) actor.send({ type: 'rise' });
    if (!now.matches('playing')) return;
    const [mode] = Object.values(now.children);
    if (current.actor !== mode) {
      current = { actor: mode, play: PLAYERS[kind][journey.beat](seed * 100 + journey.step) };
    }
    current.play(mode);
  };
  return kind === 'paced' ? reading({ reward: 12, fallen: 5 }, play) : play;
}

export function newAdventure(seed, inspect?, resume?) {
  return run(adventureMachine, { setup: { shakeMs: 3000 }, seed, resume }, inspect);
}

const THREE_HOURS = 3 * 60 * 60 * 60;

/** Plays to the ending, or to the first fall if `oneLife`. Returns the journey and the minutes it took. */
export function playAdventure(kind, seed, oneLife = false) {
  const game = newAdventure(seed);
  const player = createAdventurer(kind, seed);
  const ticks = game.until((now) => {
    if (now.status === 'done' || (oneLife && now.matches('fallen'))) return true;
    player(game.actor);
    return false;
  }, THREE_HOURS);
  return { ...game.now().context.journey, minutes: ticks / 3600 };
}
