import { memo, type ReactNode } from 'react';
import type { Entry } from '../model/timeline';

const Row = memo(function Row({ entry }: { entry: Entry }): ReactNode {
  const { tick, subject, event, seat, payload, isIgnored, changes, count } = entry;
  const notes = [
    seat !== undefined && `seat ${seat}`,
    changes.length === 0 && `${isIgnored ? 'ignored by' : 'in'} ${subject}`,
    count > 1 && `${count} times`,
  ];
  return (
    <li>
      <span className="when">{tick}</span>{' '}
      <div>
        <b>{event}</b> {payload && <code>{payload}</code>}{' '}
        <span className="note">{notes.filter(Boolean).join(', ')}</span>
        {changes.map((change, index) => (
          <p key={index} className="change">
            {' '}
            {change.subject}: {change.from} <span className="note">to</span> {change.to}{' '}
            <span className="note">{change.reason}</span>
          </p>
        ))}
      </div>
    </li>
  );
});

export interface EventListProps {
  /** The newest comes first. */
  entries: readonly Entry[];
  onClear: () => void;
}

export const EventList = memo(function EventList({ entries, onClear }: EventListProps): ReactNode {
  return (
    <section className="pane" data-name="Events">
      <div className="bar">
        <h2>Events, newest first</h2>
        <button type="button" onClick={onClear}>
          Clear
        </button>
      </div>
      {/* oxlint-disable-next-line no-noninteractive-tabindex -- The arrow keys scroll it. */}
      <ol className="scroller events" aria-label="Events" tabIndex={0}>
        {entries.map((entry) => (
          <Row key={entry.id} entry={entry} />
        ))}
      </ol>
    </section>
  );
});
