import { useState, type ReactNode } from 'react';
import { FIRST_PLACEMENT, clampToStage, RANGES, type Placement } from './placement';
import type { PlacementProps } from './SpriteHandle';
import styles from './Studio.module.css';

const FIELDS = [
  ['x', 'Feet across'],
  ['y', 'Feet down'],
  ['size', 'Size'],
] as const;

interface FieldProps extends PlacementProps {
  name: keyof Placement;
  label: string;
}

function Field({ name, label, placement, onPlace }: FieldProps): ReactNode {
  // What is being typed may be empty or out of range on its way to a good number.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label className={styles.field}>
      {label}
      <input
        type="number"
        {...RANGES[name]}
        value={typed ?? placement[name]}
        onChange={({ target: { value, valueAsNumber } }) => {
          setTyped(value);
          if (value !== '') onPlace(clampToStage({ ...placement, [name]: valueAsNumber }));
        }}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}

/** The sprite's place and size as numbers. */
export function PlacementFields(props: PlacementProps): ReactNode {
  return (
    <div className={styles.row} role="group" aria-label="The sprite's place">
      {FIELDS.map(([name, label]) => (
        <Field key={name} name={name} label={label} {...props} />
      ))}
      <button
        type="button"
        className={styles.action}
        onClick={() => props.onPlace(FIRST_PLACEMENT)}
      >
        Put back
      </button>
    </div>
  );
}
