import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';

export interface ChoiceProps {
  name: string;
  value: string | boolean;
  takesFocus?: boolean;
  onPress: () => void;
}

/** A button that says how an option stands, and changes it. */
export function Choice({ name, value, ...button }: ChoiceProps): ReactNode {
  const onOrOff = value ? 'on' : 'off';
  return (
    <Button {...button}>
      {/* Not every screen reader speaks a focused button's new name. */}
      <span aria-live="polite" aria-atomic>
        {name}: {typeof value === 'string' ? value : onOrOff}
      </span>
    </Button>
  );
}
