import { useState, type ReactNode } from 'react';
import type { SeatProps } from '../../engine/seat';
import {
  COVER_VARIABLE,
  MOST_ALERT,
  type ErrandView,
  type Instruction,
  type ObeyEvent,
} from '../../modes/sneak';
import { COSTUMES } from '../../rules/costumes';
import { Button } from '../../ui/Button';
import { useStore } from '../../ui/useStore';
import { OVERLAYS, type OverlayName } from '../model/inspection';
import { Tool, type PictureName } from './Tool';
import styles from './Tools.module.css';

export interface ToolsProps extends Pick<SeatProps<ErrandView, ObeyEvent>, 'view' | 'send'> {
  shown: readonly OverlayName[];
  onToggle: (name: OverlayName) => void;
  /** Plays the map again, with a pouch or without. */
  onPouch: (isOn: boolean) => void;
  /** Buttons that act on the map as a whole. */
  children: ReactNode;
}

const LABELS: Record<OverlayName, string> = {
  tags: 'Tags',
  cover: 'Cover',
  collision: 'Collision',
  sight: 'Sight',
  reach: 'Reach',
};

const cover = (value: number): Instruction => ({ do: 'set', variable: COVER_VARIABLE, value });

const GROUPS = ['Overlay', 'HUD', 'Heroine', 'Tricks', 'Map'] as const;
type GroupName = (typeof GROUPS)[number];

/** The designer's tools, in groups: overlays, script instructions to try, and the map's own buttons. */
export function Tools({ view, send, shown, onToggle, onPouch, children }: ToolsProps): ReactNode {
  const worn = useStore(view, ({ run }) => run.costume);
  const isHarmless = useStore(view, ({ run }) => run.harmless === true);
  const alert = useStore(view, ({ run }) => run.kit?.alert ?? null);
  // A small screen has room for one group at a time, beside the pad.
  const [open, setOpen] = useState<GroupName>('Overlay');

  const nextCostume = COSTUMES[COSTUMES.indexOf(worn) + 1] ?? COSTUMES[0];

  const order = (
    label: string,
    picture: PictureName,
    instruction: ObeyEvent['instruction'],
    resting = false,
  ): ReactNode => (
    <Tool
      key={label}
      picture={picture}
      resting={resting}
      onPress={() => send({ type: 'obey', instruction })}
    >
      {label}
    </Tool>
  );

  const switchFor = (name: OverlayName): ReactNode => (
    <Tool key={name} picture={name} pressed={shown.includes(name)} onPress={() => onToggle(name)}>
      {LABELS[name]}
    </Tool>
  );

  const groups: Record<GroupName, ReactNode> = {
    Overlay: OVERLAYS.filter((name) => name !== 'reach').map(switchFor),
    HUD: [
      order('Hide HUD', 'hideHud', { do: 'hud', shown: false }),
      order('Show HUD', 'showHud', { do: 'hud', shown: true }),
      order('Hurt', 'hurt', { do: 'hurt', amount: 1 }, isHarmless),
      order('Heal', 'heal', { do: 'heal', amount: 1 }),
    ],
    Heroine: [
      order('Cover 0', 'noCover', cover(0)),
      order('Cover 1', 'halfCover', cover(1)),
      order('Cover 2', 'fullCover', cover(2)),
      order('Costume', 'costume', { do: 'costume', costume: nextCostume }),
    ],
    Tricks: (
      <>
        <Tool picture="pouch" pressed={alert !== null} onPress={() => onPouch(alert === null)}>
          Use pouch
        </Tool>
        {order('Refill', 'refill', { do: 'refill' }, alert === null)}
        {order('Raise alert', 'alert', { do: 'alert' }, alert === null || alert === MOST_ALERT)}
        {switchFor('reach')}
      </>
    ),
    Map: children,
  };

  return (
    <div className={styles.tools}>
      <div role="group" aria-label="Kinds of tool" className={styles.tabs}>
        {GROUPS.map((name) => (
          <Button key={name} look="tile" pressed={name === open} onPress={() => setOpen(name)}>
            {name}
          </Button>
        ))}
      </div>
      {GROUPS.map((name) => (
        <div
          key={name}
          role="group"
          aria-label={name}
          className={styles.group}
          data-open={name === open}
        >
          <p aria-hidden>{name}</p>
          {groups[name]}
        </div>
      ))}
    </div>
  );
}
