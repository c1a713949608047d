import { use, useRef, type DOMAttributes, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { formatGold } from '../../../rules/money';
import { Button } from '../../../ui/Button';
import { KeyCap } from '../../../ui/KeyCap';
import { useLatePressState } from '../../../ui/latePresses';
import { HostContext, useCommands } from '../../../ui/host';
import type { MarketView } from '../game';
import { bestBuy, forSale } from '../model/advice';
import { refusalOf } from '../model/trade';
import { Gold } from './Gold';
import { WarePicture } from './WarePicture';
import styles from './Wares.module.css';
import { pitchOf, stampOf, tagOf } from './words';

export interface WaresProps {
  market: Pick<MarketView, 'wares' | 'basket' | 'cup' | 'setup'>;
  /** The place of the ware that the player has picked out. */
  picked: number | undefined;
  onPick: (place: number) => void;
  onBuy: (place: number) => void;
}

/**
 * The wares as buttons. Only one that has been picked out can be bought, so no stray press spends
 * gold. A first press picks it out, and so does moving the focus or the mouse onto it.
 */
export function Wares({ market, picked, onPick, onBuy }: WaresProps): ReactNode {
  const { wares, basket } = market;
  const { playCue } = use(HostContext);
  const isOpen = useLatePressState() === 'open';
  const isTapping = useRef(false);
  const best = bestBuy(market);
  const focused = picked ?? forSale(market)[0];

  function pick(place: number): void {
    if (place === picked || !isOpen) return;
    onPick(place);
    playCue('select');
  }

  const press = (place: number): void => (place === picked ? onBuy(place) : pick(place));

  useCommands({
    press(command) {
      const place = wares.findIndex((_, at) => command === `slot${at + 1}`);
      // The app then returns the focus to the picked ware, which must by now be this one.
      if (place >= 0) flushSync(() => press(place));
      return place >= 0;
    },
  });

  const watch = (place: number): DOMAttributes<HTMLElement> => ({
    // The focus that a screen starts with, or that a tap brings, does not pick a ware.
    onFocus: ({ relatedTarget }) => relatedTarget && !isTapping.current && pick(place),
    onPointerMove: ({ pointerType }) => pointerType === 'mouse' && pick(place),
    onMouseDown: () => (isTapping.current = true),
    onMouseUp: () => (isTapping.current = false),
    onMouseLeave: () => (isTapping.current = false),
  });

  return (
    <div className={styles.wares}>
      {wares.map((ware, place) => {
        const refusal = refusalOf(basket, ware, place);
        const stamp = stampOf(refusal, basket.pouch);
        const terms = stamp ?? `${formatGold(ware.price)} gold${refusal ? ', too dear' : ''}`;
        const isOffered = place === picked && !refusal;
        const lack = refusal === 'short' && `${formatGold(ware.price - basket.purse)} short`;
        const flag = place === best ? 'Best buy' : lack;
        return (
          <div
            key={place}
            role="presentation"
            className={styles.ware}
            data-refusal={refusal}
            data-picked={place === picked}
            {...watch(place)}
          >
            <Button
              label={`${isOffered ? 'Buy ' : ''}${tagOf(ware)}, ${terms}. ${pitchOf(ware, market)}${flag ? ` ${flag}.` : ''}`}
              takesFocus={place === focused}
              inPlay
              silent
              onPress={() => press(place)}
            >
              <WarePicture ware={ware} isSold={refusal === 'sold'} />
              {flag && <span className={styles.flag}>{flag}</span>}
              <span className={styles.tag}>
                <KeyCap slot={place + 1} className={styles.key} />
                <span>{isOffered ? 'Buy' : tagOf(ware)}</span>
                {stamp ? (
                  <span className={styles.stamp}>{stamp}</span>
                ) : (
                  <Gold coins={ware.price} />
                )}
              </span>
            </Button>
          </div>
        );
      })}
    </div>
  );
}
