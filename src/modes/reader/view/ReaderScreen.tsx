import { useSelector } from '@xstate/react';
import { useMemo, type ReactNode } from 'react';
import type { SnapshotFrom } from 'xstate';
import { OPPONENTS } from '../../../art/opponents';
import { judge } from '../../../rules/janken';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { FaceOff, type FaceOffProps } from '../../../ui/fighter/FaceOff';
import { useMusic, usePhase } from '../../../ui/host';
import { ShapePicker } from '../../../ui/ShapePicker';
import { Speech } from '../../../ui/signs/Speech';
import { Stage } from '../../../ui/Stage';
import { StatusBar } from '../../../ui/signs/StatusBar';
import { accountOf } from '../model/account';
import { lastRound } from '../model/game';
import { roundsOf, standingOf } from '../model/history';
import { countRounds, GREETING } from '../model/lines';
import type { ReaderActor, readerMachine } from '../model/readerMachine';
import { AccountPanel } from './AccountPanel';
import { LeadPlot } from './LeadPlot';
import styles from './ReaderScreen.module.css';
import { Verdict } from './Verdict';

export interface ReaderScreenProps {
  actor: ReaderActor;
  onRestart: () => void;
}

type Snapshot = SnapshotFrom<typeof readerMachine>;

function phaseOf(snapshot: Snapshot): 'shake' | 'reveal' | 'outcome' | 'over' {
  if (snapshot.matches({ playing: 'reveal' })) return 'reveal';
  if (snapshot.matches({ playing: 'outcome' })) return 'outcome';
  return snapshot.matches('playing') ? 'shake' : 'over';
}

function stanceBetweenRounds(snapshot: Snapshot, lead: number): FaceOffProps['stance'] {
  if (snapshot.matches({ playing: 'waiting' })) return 'idle';
  if (snapshot.matches('playing')) return 'shake';
  if (lead === 0) return 'idle';
  return lead > 0 ? 'won' : 'lost';
}

export function ReaderScreen({ actor, onRestart }: ReaderScreenProps): ReactNode {
  const snapshot = useSelector(actor, (current) => current);
  const phase = phaseOf(snapshot);
  usePhase(phase);
  useMusic('tower');

  const { game } = snapshot.context;
  const { history, finished } = game.progress;
  const { tally, leads } = useMemo(() => standingOf(history), [history]);
  const account = useMemo(() => finished && accountOf(roundsOf(history)), [finished, history]);
  const lead = tally.win - tally.loss;
  const shown = phase === 'reveal' || phase === 'outcome' ? lastRound(game) : undefined;
  const judged = phase === 'outcome' ? shown : undefined;

  const deck = account ? (
    <AccountPanel
      account={account}
      onPlayAgain={onRestart}
      onLeave={() => actor.send({ type: 'leave' })}
    />
  ) : (
    <>
      <Speech speaker={OPPONENTS.ogre.name} line={history === '' ? GREETING : null} at="between" />
      <Controls briefing={`Against the ogre. ${GREETING}`}>
        <ShapePicker
          resting={!snapshot.can({ type: 'pick', shape: 'rock' })}
          takesFocus
          onPick={(shape) => actor.send({ type: 'pick', shape })}
        />
        <Button onPress={() => actor.send({ type: 'finish' })}>Finish</Button>
      </Controls>
    </>
  );

  return (
    <Stage background="tower" deck={deck}>
      <StatusBar
        left={`Rin: ${tally.win}`}
        title={finished ? countRounds(history.length) : `Round ${history.length + (shown ? 0 : 1)}`}
        right={`Ogre: ${tally.loss}`}
      />
      <div className={styles.players} data-apart={finished}>
        <FaceOff
          opponent="ogre"
          stance={shown ?? stanceBetweenRounds(snapshot, lead)}
          outcome={judged && judge(judged)}
        />
      </div>
      <LeadPlot leads={leads} roomy={history !== '' && !finished} />
      <Verdict round={judged} lead={lead} />
    </Stage>
  );
}
