import { useRef, type ReactNode } from 'react';
import type { Store } from '../../../../engine/store';
import { SHAPES, type Shape } from '../../../../rules/janken';
import { useDraw, writeAttribute } from '../../../../ui/render/live';
import { STAGE } from '../../../../ui/units';
import type { BattleView } from '../../model/battle';
import { LINK_TICKS, type Chain, type Link } from '../../model/chains/chain';
import { brightnessOf } from './chainFigures';
import styles from './ChainSky.module.css';
import { chainsIn, passed } from './figures';

/** A link's ribbon bows out by this share of its length, to the left and right in turn. */
const BOW = 0.3;

/** The first `share` of the curve between two spirits. */
function curve({ from, spirit: to }: Link, side: number, share: number): string {
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * BOW * side,
    y: (from.y + to.y) / 2 - (to.x - from.x) * BOW * side,
  };
  const mix = (a: number, b: number): number => a + (b - a) * share;
  const [x, y] = [mix(from.x, bend.x), mix(from.y, bend.y)];
  return `M${from.x} ${from.y}Q${x} ${y} ${mix(x, mix(bend.x, to.x))} ${mix(y, mix(bend.y, to.y))}`;
}

function pathOf({ links, bornAt }: Chain, tick: number): string {
  const curves = links.map((link, index) => {
    const share = passed(tick - bornAt - (index - 1) * LINK_TICKS, LINK_TICKS);
    return share > 0 && link.from !== link.spirit ? curve(link, index % 2 ? 1 : -1, share) : '';
  });
  return curves.join('');
}

function Ribbon({ view, shape }: { view: Store<BattleView>; shape: Shape }): ReactNode {
  const group = useRef<SVGGElement>(null);

  useDraw(view, (now) => {
    const { tick } = now.arena;
    const chains =
      chainsIn(now)?.chains.filter((one) => one.shape === shape && brightnessOf(one, tick) > 0) ??
      [];
    const path = chains.map((chain) => pathOf(chain, tick)).join('');
    const opacity = Math.max(0, ...chains.map((chain) => brightnessOf(chain, tick)));
    writeAttribute(group.current, 'opacity', String(opacity));
    for (const stroke of group.current?.children ?? [])
      writeAttribute(stroke as SVGElement, 'd', path);
  });

  return (
    <g ref={group} data-shape={shape}>
      <path strokeWidth={32} opacity={0.18} />
      <path strokeWidth={19} opacity={0.32} />
      <path strokeWidth={9} />
      <path strokeWidth={3.5} stroke="var(--paper)" />
    </g>
  );
}

/** The ribbon of light that a chain draws from spirit to spirit. */
export function Ribbons({ view }: { view: Store<BattleView> }): ReactNode {
  return (
    <svg
      className={styles.ribbons}
      viewBox={`0 0 ${STAGE.width} ${STAGE.height}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {SHAPES.map((shape) => (
        <Ribbon key={shape} view={view} shape={shape} />
      ))}
    </svg>
  );
}
