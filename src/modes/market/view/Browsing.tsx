import { useState, type ReactNode } from 'react';
import type { KeeperMood } from '../../../art/props/stall';
import { plural } from '../../../engine/plural';
import type { SeatProps } from '../../../engine/seat';
import { GameHud } from '../../../launcher/GameHud';
import { formatGold } from '../../../rules/money';
import { Button } from '../../../ui/Button';
import { useLatePressGuard } from '../../../ui/latePresses';
import { HudPouches } from '../../../ui/pouch/HudPouches';
import { usePrompts } from '../../../ui/prompts';
import { Speech, type SpeechProps } from '../../../ui/signs/Speech';
import { Stage } from '../../../ui/Stage';
import { useMove, type Move } from '../../../ui/useMove';
import { useStore } from '../../../ui/useStore';
import type { MarketEvent, MarketView } from '..';
import { forSale } from '../model/advice';
import { MOST_CLUES, refusalOf } from '../model/trade';
import { Gold } from './Gold';
import styles from './Market.module.css';
import { Stall } from './Stall';
import { Wares } from './Wares';
import { adviceIn, answerTo, KEEPER_NAME, pitchOf } from './words';

/** The ware that the player has picked out, and the keeper's last answer at that time. */
interface Picked {
  place: number;
  after: MarketView['answer'];
}

const JINGLE: Move = {
  transform: ['scale(1.35)', 'scale(1)'],
  timing: { duration: 0.35, ease: 'backOut' },
};

/**
 * The rival greets the player. After that the keeper answers an order, or describes the picked
 * ware.
 */
function talkIn(
  market: MarketView,
  pick: Picked | undefined,
  howToBuy: string,
): SpeechProps & { mood: KeeperMood } {
  const { wares, basket, answer, setup } = market;
  const isAnswering = answer !== undefined && answer !== pick?.after;
  const place = (isAnswering ? answer : pick)?.place ?? -1;
  const ware = wares[place];
  if (!ware) return { speaker: setup.rival.name, line: setup.rival.greeting, mood: 'calm' };
  if (isAnswering) {
    const line = answerTo(ware, answer.refusal, market);
    return { speaker: KEEPER_NAME, line, mood: answer.refusal ? 'sorry' : 'pleased' };
  }
  const prompt = refusalOf(basket, ware, place) ? '' : ` ${howToBuy}`;
  return { speaker: KEEPER_NAME, line: pitchOf(ware, market) + prompt, mood: 'calm' };
}

export function Browsing({ view, send }: SeatProps<MarketView, MarketEvent>): ReactNode {
  const market = useStore(view);
  const { setup, basket, answer } = market;
  const { rival } = setup;
  const { device } = usePrompts();
  const [pick, setPick] = useState<Picked>();
  const purse = useMove(answer && !answer.refusal ? JINGLE : undefined, answer);
  // The stall opens under a player who may still be pressing keys, and its moves cost gold.
  useLatePressGuard();

  const howToBuy = device === 'touch' ? 'Tap again to buy.' : 'Press to buy.';
  const { mood, ...speech } = talkIn(market, pick, howToBuy);
  const isGreeting = speech.speaker !== KEEPER_NAME;
  const advice = adviceIn(market);
  const stakes = `${plural(rival.wins, 'win')} beat the ${rival.look}`;
  const briefing = `The market. ${rival.name}: ${rival.greeting} You have ${formatGold(basket.purse)} gold. ${stakes}. ${KEEPER_NAME}: ${advice}`;

  const deck = (
    <>
      <div className={styles.speech} data-keeper={!isGreeting}>
        <Speech {...speech} />
      </div>
      <div role="group" aria-label={briefing} className={styles.counter}>
        <Wares
          market={market}
          picked={pick?.place}
          onPick={(place) => setPick({ place, after: answer })}
          onBuy={(place) => send({ type: 'buy', place })}
        />
      </div>
      <div className={styles.ways}>
        <Button
          look="primary"
          takesFocus={!pick && forSale(market).length === 0}
          onPress={() => send({ type: 'leave' })}
        >
          Raise the cannon
        </Button>
        <Button silent onPress={() => send({ type: 'gamble' })}>
          Wager <Gold coins={market.stake} />
        </Button>
      </div>
    </>
  );

  return (
    <Stage background={setup.background} deck={deck}>
      <h1 className="visually-hidden">The market</h1>
      <Stall market={market} mood={mood} />
      {isGreeting && (
        <div className={styles.advice}>
          <Speech speaker={KEEPER_NAME} line={advice} />
        </div>
      )}
      <GameHud
        view={view}
        readingsIn={(now) => ({ hp: now.basket.hp, dead: false, cover: 0 })}
        costume={setup.costume}
      />
      <HudPouches pouch={basket.pouch} rival={{ name: rival.look, pouch: rival.pouch }} />
      <div className={styles.standing}>
        <p className={styles.match}>
          <span>{stakes}</span>{' '}
          <span>
            Clues: {basket.clues} of {MOST_CLUES}
          </span>
        </p>
        <div ref={purse} role="status" className={styles.purse}>
          <Gold coins={basket.purse} />
        </div>
      </div>
    </Stage>
  );
}
