import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import type { Choices } from '../model/choices';
import type { WallOption } from '../model/walls';
import styles from './WallsFrom.module.css';

export interface WallsFromProps {
  options: readonly WallOption[];
  choices: Choices;
  onChoose: (choices: Choices) => void;
  onClose: () => void;
}

/** The map's own properties, layers and classes, of which the designer picks those that are walls. */
export function WallsFrom({ options, choices, onChoose, onClose }: WallsFromProps): ReactNode {
  const taken = options.filter(({ isTaken }) => isTaken);

  function toggle(option: WallOption): void {
    const walls = options.filter((one) => one.isTaken !== (one === option));
    onChoose({ ...choices, walls: walls.map(({ key }) => key) });
  }

  return (
    <div role="group" aria-label="Walls from" className={styles.card}>
      <p>
        <strong>Walls from</strong> {taken.length} of {options.length}
      </p>
      <Button
        look="tile"
        label="Guess the walls"
        resting={choices.walls === undefined}
        onPress={() => onChoose({ ...choices, walls: undefined })}
      >
        Guess
      </Button>
      <Button look="round" label="Close Walls from" takesFocus onPress={onClose}>
        <Icon name="close" />
      </Button>
      <div className={styles.list}>
        {options.map((option) => (
          <Button
            key={option.key}
            look="tile"
            pressed={option.isTaken}
            onPress={() => toggle(option)}
          >
            <span className={styles.box} />
            <span className={styles.label}>{option.label}</span>
          </Button>
        ))}
        {options.length === 0 && <p>This map has no tiles or shapes that could be walls.</p>}
      </div>
    </div>
  );
}
