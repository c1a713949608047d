import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { AnyStateMachine } from 'xstate';
import { drawingOf } from '../elk';
import { arrowId, nameOfState, staysOf } from '../model/chart';
import type { Drawing } from '../model/layout';
import type { StateChange } from '../model/changes';
import type { Subject } from '../model/subjects';
import { Chart } from './Chart';

export interface ChartPaneProps {
  subject: Subject;
  lastChanges: readonly StateChange[] | undefined;
}

/** A chart fits its pane within these scales, and scrolls when it cannot. */
const READABLE = { least: 0.85, most: 1.15 };

/** The active state keeps this far from the pane's edge, so that its arrows show too. */
const MARGIN = 60;

/** Returns undefined while the layout is being worked out. */
function useDrawing(machine: AnyStateMachine): Drawing | 'failed' | undefined {
  const [drawings, setDrawings] = useState(new Map<AnyStateMachine, Drawing | 'failed'>());
  useEffect(() => {
    void drawingOf(machine)
      .catch(() => 'failed' as const)
      .then((drawing) => setDrawings((known) => new Map(known).set(machine, drawing)));
  }, [machine]);
  return drawings.get(machine);
}

/** Scrolls the pane and nothing round it, if the innermost active state is near its edge or beyond. */
function showActiveState(pane: HTMLElement): void {
  const inner = [...pane.querySelectorAll('[data-active=true]')].at(-1)?.getBoundingClientRect();
  if (!inner) return;
  const outer = pane.getBoundingClientRect();
  if (inner.left < outer.left + MARGIN || inner.right > outer.right - MARGIN) {
    pane.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
  if (inner.top < outer.top + MARGIN || inner.bottom > outer.bottom - MARGIN) {
    pane.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
}

export function ChartPane({ subject, lastChanges = [] }: ChartPaneProps): ReactNode {
  const drawing = useDrawing(subject.machine);
  const [isWhole, setWhole] = useState(false);
  const pane = useRef<HTMLDivElement>(null);
  const active = subject.active.map(nameOfState);
  const stays = [...new Set(subject.active.flatMap(staysOf))];
  const place = active.join();

  // An observer is used because on a small screen the pane has no size until it is chosen.
  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => showActiveState(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [drawing, place, isWhole]);

  function picture(): ReactNode {
    if (drawing === undefined) return <p>Laying out the chart…</p>;
    if (drawing === 'failed') {
      return <p role="alert">The chart could not be laid out. Check your connection and reload.</p>;
    }
    const { width, height } = drawing;
    const least = isWhole ? 0 : READABLE.least * width;
    const fitted = `min(100cqw, 100cqh * ${width / height})`;
    const size = { width: `clamp(${least}px, ${fitted}, ${READABLE.most * width}px)` };
    const taken = lastChanges.map(({ from, to }) => arrowId(from, to));
    return (
      <div className="sheet" style={size}>
        <Chart name={subject.name} drawing={drawing} active={active} taken={taken} />
      </div>
    );
  }

  return (
    <section className="pane" data-name="Chart">
      {/* oxlint-disable-next-line no-noninteractive-tabindex -- The arrow keys scroll it. */}
      <div ref={pane} className="scroller" role="group" aria-label="Chart" tabIndex={0}>
        {picture()}
      </div>
      <div className="bar">
        <p>{stays.length > 0 && `Also handles ${stays.join(', ')}`}</p>
        <button type="button" aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
          Whole chart
        </button>
      </div>
    </section>
  );
}
