import { memo, useState, type ReactNode } from 'react';
import { entriesOf, preview } from '../model/preview';

/** A map's tiles run to thousands, so a long list opens in parts. */
const PAGE = 50;

function Fields({ value }: { value: unknown }): ReactNode {
  const [shown, show] = useState(PAGE);
  const entries = entriesOf(value);
  const left = entries.length - shown;
  return (
    <>
      {entries.slice(0, shown).map(([name, item]) => (
        <Field key={name} name={name} value={item} />
      ))}
      {left > 0 && (
        <button type="button" onClick={() => show(shown + PAGE)}>
          Show more of the {left} left
        </button>
      )}
    </>
  );
}

/** A field's contents are rendered only while it is open. */
const Field = memo(function Field({ name, value }: { name: string; value: unknown }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const line = (
    <>
      <b>{name}</b> <code>{preview(value)}</code>
    </>
  );
  if (entriesOf(value).length === 0) return <p>{line}</p>;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{line}</summary>
      {isOpen && <Fields value={value} />}
    </details>
  );
});

export function ContextTree({ name, context }: { name: string; context: unknown }): ReactNode {
  return (
    <section className="pane" data-name="Context">
      <div className="bar">
        <h2>Context of {name}</h2>
      </div>
      {/* oxlint-disable-next-line no-noninteractive-tabindex -- The arrow keys scroll it. */}
      <div className="scroller tree" role="group" aria-label="Context" tabIndex={0}>
        <Fields value={context} />
      </div>
    </section>
  );
}
