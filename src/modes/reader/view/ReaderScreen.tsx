import { shallowEqual } from '@xstate/react';
import { useMemo, type ReactNode } from 'react';
import { OPPONENTS } from '../../../art/opponents';
import type { SeatProps } from '../../../engine/seat';
import { judge } from '../../../rules/janken';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { FaceOff, type FaceOffProps } from '../../../ui/fighter/FaceOff';
import { useMusic, usePhase } from '../../../ui/host';
import { QuitButton } from '../../../ui/QuitButton';
import { ShapePicker } from '../../../ui/ShapePicker';
import { Speech } from '../../../ui/signs/Speech';
import { Stage } from '../../../ui/Stage';
import { StatusBar } from '../../../ui/signs/StatusBar';
import { useStore } from '../../../ui/useStore';
import { accountOf } from '../model/account';
import { lastRound, roundsOf, standingOf } from '../model/history';
import { countRounds, GREETING } from '../model/lines';
import type { ReaderEvent, ReaderView } from '..';
import { AccountPanel } from './AccountPanel';
import { LeadPlot } from './LeadPlot';
import styles from './ReaderScreen.module.css';
import { Verdict } from './Verdict';

export interface ReaderScreenProps extends SeatProps<ReaderView, ReaderEvent> {
  onRestart: () => void;
}

function stanceBetweenRounds(phase: ReaderView['phase'], lead: number): FaceOffProps['stance'] {
  if (phase === 'waiting') return 'idle';
  if (phase !== 'over') return 'shake';
  if (lead === 0) return 'idle';
  return lead > 0 ? 'won' : 'lost';
}

export function ReaderScreen({ view, send, onRestart }: ReaderScreenProps): ReactNode {
  const { phase, history } = useStore<ReaderView>(view, undefined, shallowEqual);
  usePhase(phase === 'waiting' || phase === 'windUp' ? 'shake' : phase);
  useMusic('tower');

  const finished = phase === 'over';
  const { tally, leads } = useMemo(() => standingOf(history), [history]);
  const account = useMemo(() => finished && accountOf(roundsOf(history)), [finished, history]);
  const lead = tally.win - tally.loss;
  const shown = phase === 'reveal' || phase === 'outcome' ? lastRound(history) : undefined;
  const judged = phase === 'outcome' ? shown : undefined;

  const deck = account ? (
    <>
      <AccountPanel account={account} onPlayAgain={onRestart} />
      <QuitButton label="Back to Arcade" onQuit={() => send({ type: 'leave' })} />
    </>
  ) : (
    <>
      <Speech speaker={OPPONENTS.ogre.name} line={history === '' ? GREETING : null} at="between" />
      <Controls briefing={`Against the ogre. ${GREETING}`}>
        <ShapePicker
          resting={phase === 'reveal' || phase === 'windUp'}
          takesFocus
          onPick={(shape) => send({ type: 'pick', shape })}
        />
        <Button onPress={() => send({ type: 'finish' })}>Finish</Button>
      </Controls>
    </>
  );

  return (
    <Stage background="tower" shape="tall" deck={deck}>
      <StatusBar
        left={`Rin: ${tally.win}`}
        title={finished ? countRounds(history.length) : `Round ${history.length + (shown ? 0 : 1)}`}
        right={`Ogre: ${tally.loss}`}
      />
      <div className={styles.players} data-apart={finished}>
        <FaceOff
          opponent="ogre"
          stance={shown ?? stanceBetweenRounds(phase, lead)}
          outcome={judged && judge(judged)}
        />
      </div>
      <LeadPlot leads={leads} roomy={history !== '' && !finished} />
      <Verdict round={judged} lead={lead} />
    </Stage>
  );
}
