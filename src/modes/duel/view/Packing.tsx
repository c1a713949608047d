import type { ReactNode } from 'react';
import { OPPONENTS } from '../../../art/opponents';
import { plural } from '../../../engine/plural';
import { returnFocus } from '../../../input/focus';
import { POUCH_LIMIT, isFull } from '../../../rules/pouch';
import { Button } from '../../../ui/Button';
import { useLatePressState } from '../../../ui/latePresses';
import { describePouch } from '../../../ui/pouch/words';
import { RivalPouch } from '../../../ui/pouch/RivalPouch';
import { ShapePicker } from '../../../ui/ShapePicker';
import type { PouchDuelEvent, PouchDuelView } from '..';
import styles from './Packing.module.css';
import { SignCards } from './SignCards';

export interface PackingProps {
  tour: PouchDuelView;
  send: (event: PouchDuelEvent) => void;
}

function advice({ picks, pouch, tokensLacking, canUnpack, beaten }: PouchDuelView): string {
  const left = picks > 0 ? `${plural(picks, 'pick')} left.` : 'No picks left.';
  if (isFull(pouch)) return `${left} The pouch holds ${POUCH_LIMIT}.`;
  if (beaten === 0 && !canUnpack) return `${left} Pack the shapes you will throw.`;
  if (tokensLacking > 0) return `${left} Pack ${plural(tokensLacking, 'more token')} at least.`;
  return `${left} ${picks > 0 ? 'Spare picks' : 'Unthrown tokens'} carry over.`;
}

/** The screen on which the player sees the rival's pouch and practice, and spends picks. */
export function Packing({ tour, send }: PackingProps): ReactNode {
  const { level, rivalPouch, pouch, clues, tokensLacking } = tour;
  const rival = level.opponent;
  const { name } = OPPONENTS[rival];
  const isGuarded = useLatePressState() !== 'open';

  return (
    <div
      role="group"
      aria-label={`Pack for the ${rival}, who holds ${describePouch(rivalPouch)}. First to ${tour.winsNeeded}. ${advice(tour)}`}
      className={styles.packing}
    >
      <h2 className={styles.heading}>
        {name} holds <RivalPouch pouch={rivalPouch} owner={rival} />
      </h2>
      <p className={styles.caption}>What followed each sign in practice</p>
      <SignCards rival={rival} entries={tour.practice} />
      <p role="status" className={styles.advice}>
        {advice(tour)}
        <span className="visually-hidden"> You hold {describePouch(pouch)}.</span>
      </p>
      <ShapePicker
        resting={isGuarded}
        onPick={(item) => {
          send({ type: 'pack', item });
          returnFocus();
        }}
      />
      <div className={styles.row}>
        <Button silent note="Confirms a sign" onPress={() => send({ type: 'pack', item: 'clue' })}>
          {clues > 0 ? `Clues: ${clues}` : 'Clue'}
        </Button>
        <Button silent resting={!tour.canUnpack} onPress={() => send({ type: 'unpack' })}>
          Undo
        </Button>
        <Button
          look={tokensLacking > 0 ? 'plain' : 'primary'}
          note={tokensLacking > 0 ? `Pack ${tokensLacking} more` : undefined}
          silent
          takesFocus
          onPress={() => send({ type: 'ready' })}
        >
          Ready
        </Button>
      </div>
    </div>
  );
}
