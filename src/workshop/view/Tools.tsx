import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { COVER_VARIABLE } from '../../modes/sneak/model/run';
import type { Instruction } from '../../modes/sneak/model/script';
import type { SneakActor } from '../../modes/sneak/model/sneakMachine';
import { COSTUMES } from '../../rules/costumes';
import { Button } from '../../ui/Button';
import { OVERLAYS, type OverlayName } from '../model/survey';
import styles from './Workshop.module.css';

export interface ToolsProps {
  actor: SneakActor;
  shown: readonly OverlayName[];
  onToggle: (name: OverlayName) => void;
  /** Buttons that act on the map as a whole. */
  children: ReactNode;
}

const LABELS: Record<OverlayName, string> = {
  tags: 'Tags',
  cover: 'Cover',
  collision: 'Collision',
  sight: 'Sight',
};

const cover = (value: number): Instruction => ({ do: 'set', variable: COVER_VARIABLE, value });

function Group({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={name} className={styles.group}>
      <p aria-hidden>{name}</p>
      {children}
    </div>
  );
}

/** The overlay's switches, and each script call that reaches the HUD. */
export function Tools({ actor, shown, onToggle, children }: ToolsProps): ReactNode {
  const worn = useSelector(actor, ({ context }) => context.run.costume);
  const calls: Record<string, Instruction> = {
    'Hide HUD': { do: 'hud', shown: false },
    'Show HUD': { do: 'hud', shown: true },
    Hurt: { do: 'hurt', amount: 1 },
    Heal: { do: 'heal', amount: 1 },
    'Cover 0': cover(0),
    'Cover 1': cover(1),
    'Cover 2': cover(2),
    Costume: { do: 'costume', costume: COSTUMES[COSTUMES.indexOf(worn) + 1] ?? COSTUMES[0] },
  };
  return (
    <div className={styles.tools}>
      <Group name="Overlay">
        {OVERLAYS.map((name) => (
          <Button
            key={name}
            look="tile"
            pressed={shown.includes(name)}
            onPress={() => onToggle(name)}
          >
            {LABELS[name]}
          </Button>
        ))}
      </Group>
      <Group name="Script calls">
        {Object.entries(calls).map(([label, instruction]) => (
          <Button key={label} look="tile" onPress={() => actor.send({ type: 'obey', instruction })}>
            {label}
          </Button>
        ))}
      </Group>
      <Group name="Map">{children}</Group>
    </div>
  );
}
