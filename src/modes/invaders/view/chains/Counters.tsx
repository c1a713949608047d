import { useReducedMotionConfig } from 'framer-motion';
import { use, useCallback, type ReactNode } from 'react';
import type { Store } from '../../../../engine/store';
import { writeAttribute, writeStyle, writeText } from '../../../../ui/render/live';
import { ScaleContext, translation } from '../../../../ui/render/Playfield';
import { Swarm } from '../../../../ui/render/Swarm';
import type { BattleView } from '../../model/battle';
import { endOf, LINK_TICKS, type Chain } from '../../model/chains/chain';
import { pointsFor } from '../../model/chains/strike';
import { FIELD } from '../../model/field';
import { middleOf } from './chainFigures';
import styles from './ChainSky.module.css';
import { chainsIn, easeOut, passed } from './figures';

interface Counter {
  id: number;
  text: string;
  /** The small line under the number. */
  points: string;
  x: number;
  y: number;
  scale: number;
  opacity: number;
}

/** The words that a chain ends with, their size, and how long they stay. */
const ENDINGS = {
  none: { name: '', scale: 0.6, ticks: 30 },
  token: { name: 'Chain ', scale: 0.8, ticks: 50 },
  fireworks: { name: 'Grand chain ', scale: 1, ticks: 76 },
} as const;
/** Keeps the longest words on the stage. */
const MARGIN = 150;

function counterOf(chain: Chain, tick: number): Counter[] {
  const { id, links, payoff } = chain;
  if (payoff === 'finale') return [];
  const age = tick - endOf(chain);
  const count = Math.floor((tick - chain.bornAt) / LINK_TICKS) + 1;
  const head = links[count - 1]?.spirit;
  if (head) {
    const fresh = 1 - passed((tick - chain.bornAt) % LINK_TICKS, LINK_TICKS);
    const scale = (0.45 + 0.06 * Math.min(count, 10)) * (1 + 0.25 * fresh);
    return count > 1
      ? [{ id, text: String(count), points: '', x: head.x, y: head.y - 30, scale, opacity: 1 }]
      : [];
  }
  const { name, scale, ticks } = ENDINGS[payoff];
  if (age >= ticks) return [];
  const { x, y } = middleOf(chain);
  const margin = MARGIN * (name ? scale : 0.3);
  return [
    {
      id,
      text: links.length > 1 ? `${name}${links.length}${name && '!'}` : '',
      points: `+${pointsFor(links)}`,
      x: Math.max(FIELD.left + margin, Math.min(FIELD.right - margin, x)),
      y,
      scale: scale * (1 + 0.35 * (1 - easeOut(passed(age, 12)))),
      opacity: passed(ticks - age, 10),
    },
  ];
}

function countersIn(view: BattleView): Counter[] {
  return chainsIn(view)?.chains.flatMap((chain) => counterOf(chain, view.arena.tick)) ?? [];
}

/** A number that grows as it runs with each chain, and then gives the chain's length and points. */
export function Counters({ view }: { view: Store<BattleView> }): ReactNode {
  const fieldScale = use(ScaleContext);
  const isStill = useReducedMotionConfig();
  const draw = useCallback(
    (element: HTMLElement, { text, points, x, y, scale, opacity }: Counter) => {
      writeStyle(
        element,
        'transform',
        `${translation(fieldScale, x, y)} scale(${isStill ? 0.75 : scale})`,
      );
      writeStyle(element, 'opacity', String(opacity));
      writeText(element, text);
      writeAttribute(element, 'data-points', points);
    },
    [fieldScale, isStill],
  );
  return <Swarm view={view} itemsIn={countersIn} draw={draw} className={styles.counters} />;
}
