import type { ReactNode, Ref } from 'react';
import { writeAttribute, writeStyle } from '../../../ui/render/live';
import type { Mind } from '../model/guards/mind';
import styles from './Mark.module.css';

const QUESTION = 'M-3-2.5a3 3 0 1 1 4.4 2.6Q0 .8 0 1.6M0 5v.1';
const EXCLAMATION = 'M0-5v6M0 5v.1';

/** Each mind that the player must answer differently has a sign of its own. */
const SIGNS: Record<Mind, string> = {
  patrol: '',
  curious: QUESTION,
  suspicious: QUESTION,
  search: QUESTION,
  chase: EXCLAMATION,
  gloating: EXCLAMATION,
  // A rock, a bone, a flame, a bell, an eye struck out, a padlock and a Z.
  lured: 'M-4.5 1l1.5-4l4-1.5l3.5 3.5l-1 4.5h-6z',
  fetching: 'M-3 3L3-3M-5 2.4l2 .6l.6 2M5-2.4l-2-.6l-.6-2',
  relighting: 'M0-5.5Q7 3.5 0 4.5Q-5.5 3.5-2-1L-.5 0z',
  ringing: 'M-4.5 2.5q1.5-1 1.5-4a3 3 0 0 1 6 0q0 3 1.5 4zM0 5.2v.1',
  blind: 'M-6 0q6-6.5 12 0q-6 6.5-12 0M-4 5L4-5',
  holding: 'M-3.5 0h7v4h-7zM-2.2 0v-2.5a2.2 2.2 0 0 1 4.4 0V0',
  asleep: 'M-3.5-4h7l-7 8h7',
};

/** Each step of the ring is a repaint, and finer ones could not be seen. */
const RING_STEPS = 25;

/** `filled` is the share of the ring around the sign that is drawn. */
export function drawMark(mark: SVGSVGElement | null, mind: Mind, filled: number): void {
  if (!mark) return;
  writeAttribute(mark, 'data-sign', mind);
  if (mind === 'patrol') return;
  const { children } = mark;
  writeStyle(
    children[2] as SVGElement,
    'stroke-dasharray',
    `${Math.round(filled * RING_STEPS) / RING_STEPS} 1`,
  );
  writeAttribute(children[3] as SVGElement, 'd', SIGNS[mind]);
}

/** The sign over someone's head, which `drawMark` fills in. */
export function Mark({ ref }: { ref: Ref<SVGSVGElement> }): ReactNode {
  return (
    <svg ref={ref} viewBox="-14 -14 28 28" className={styles.mark} aria-hidden>
      <circle r={13.5} fill="var(--ink)" />
      <circle r={8.5} className={styles.face} />
      <circle r={11} pathLength={1} className={styles.timer} />
      <path className={styles.sign} />
    </svg>
  );
}
