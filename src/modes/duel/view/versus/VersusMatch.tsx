import { use, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { MatchScreenProps } from '../../../../launcher/roomScreen';
import type { Shape } from '../../../../rules/janken';
import { Chat } from '../../../../ui/chat/Chat';
import { HostContext } from '../../../../ui/host';
import { useStore } from '../../../../ui/useStore';
import type { RoundEvent, VersusEvent, VersusView } from '../..';
import { canPick, createOwnTurn } from '../../model/versus/ownTurn';
import { RoundControls } from '../RoundControls';
import styles from './Versus.module.css';
import { VersusStage } from './VersusStage';
import { describePouches, nameOf } from './versusWords';

/** A duel in a room, for one of its two players or for a watcher. */
export function VersusMatch({
  remote,
  chat,
}: MatchScreenProps<VersusView, VersusEvent>): ReactNode {
  const { clock, playCue } = use(HostContext);
  const turn = useMemo(() => createOwnTurn(remote, clock), [remote, clock]);
  useEffect(() => turn.run(), [turn]);
  const log = useStore(chat.log);
  const [lack, setLack] = useState<{ shape: Shape; shake: number }>();

  function move(event: RoundEvent): void {
    const cue = turn.move(event);
    if (!cue) return;
    playCue(cue);
    const isLacking = cue === 'refuse' && event.type === 'pick';
    setLack(isLacking ? { shape: event.shape, shake: turn.view.get().shake } : undefined);
  }

  const deck = (duel: VersusView): ReactNode => (
    <>
      <p className={styles.note} aria-live="polite">
        {lack?.shake === duel.shake &&
          canPick(duel) &&
          `No ${lack.shape} left. You are still on ${duel.selected}`}
        {duel.selected === null && 'You are watching'}
      </p>
      <div className={styles.deck}>
        {duel.selected && (
          <RoundControls
            selected={duel.selected}
            canPick={canPick(duel)}
            shaking={duel.phase === 'shake' && canPick(duel)}
            pouch={duel.pouches?.player}
            against={`${nameOf(duel, 'opponent')}. ${describePouches(duel)} First to ${duel.winsNeeded}`}
            send={move}
          />
        )}
        <div className={styles.chat}>
          <Chat log={log} onSend={chat.say} isInPlay />
        </div>
      </div>
    </>
  );

  return <VersusStage view={turn.view} onTurn={() => move({ type: 'turn' })} deck={deck} />;
}
