import { useMemo, useState, type ReactNode } from 'react';
import type { SeatProps } from '../../../engine/seat';
import { partOf } from '../../../engine/store';
import { tuneOf } from '../../../engine/tunes';
import { GameHud } from '../../../launcher/GameHud';
import { Button } from '../../../ui/Button';
import { FaceOff } from '../../../ui/fighter/FaceOff';
import { useMusic, usePhase } from '../../../ui/host';
import { HudPouches } from '../../../ui/pouch/HudPouches';
import { QuitButton } from '../../../ui/QuitButton';
import { Curtain } from '../../../ui/signs/Curtain';
import { ResultPanel } from '../../../ui/signs/ResultPanel';
import { StatusBar } from '../../../ui/signs/StatusBar';
import { Stage } from '../../../ui/Stage';
import { useStore } from '../../../ui/useStore';
import type { PouchDuelEvent, PouchDuelView } from '..';
import { LEVELS } from '../levels';
import { MATCH_STAGE, MatchScreen } from './MatchScreen';
import styles from './MatchScreen.module.css';
import { Packing } from './Packing';
import { isSameView } from './sameView';

type Seat = SeatProps<PouchDuelView, PouchDuelEvent>;

interface Props extends Seat {
  onRestart: () => void;
}

function PackingStage({ tour, view, send }: Seat & { tour: PouchDuelView }): ReactNode {
  usePhase('ready');
  const { level, beaten, winsNeeded } = tour;
  return (
    <Stage
      background={level.background}
      {...MATCH_STAGE}
      deck={<Packing tour={tour} send={send} />}
    >
      <div className={styles.score}>
        <StatusBar
          left={`${beaten + 1} of ${LEVELS.length}`}
          title="Pack"
          right={`First to ${winsNeeded}`}
        />
      </div>
      <div className={styles.standingBack}>
        <FaceOff opponent={level.opponent} stance="idle" />
      </div>
      <GameHud view={view} readingsIn={(now) => ({ ...now.health, cover: 0 })} costume="courier" />
      <HudPouches pouch={tour.pouch} />
    </Stage>
  );
}

function ResultStage({ tour, send, onRestart }: Props & { tour: PouchDuelView }): ReactNode {
  usePhase('over');
  const { level, beaten, health, leftovers, points } = tour;
  const won = !health.dead;
  const figures = {
    Rivals: `${beaten} of ${LEVELS.length}`,
    ...(won && { 'Tokens saved': leftovers, 'HP left': health.hp }),
    Points: points,
  };
  const deck = (
    <>
      <ResultPanel title={won ? 'All three beaten!' : 'Rin is beaten'} figures={figures}>
        <Button look="primary" takesFocus onPress={onRestart}>
          Play again
        </Button>
      </ResultPanel>
      <QuitButton label="Back to Arcade" onQuit={() => send({ type: 'leave' })} />
    </>
  );
  return (
    <Stage background={level.background} {...MATCH_STAGE} deck={deck} deckAlign="center">
      <div className={styles.standingBack}>
        <FaceOff opponent={level.opponent} stance={won ? 'won' : 'lost'} />
      </div>
    </Stage>
  );
}

function MatchStage({ matches, view, seat, send }: Seat & { matches: number }): ReactNode {
  const part = useMemo(
    () => partOf(view, (now) => (now.matches === matches ? now.match : undefined)),
    [view, matches],
  );
  return part && <MatchScreen view={part} seat={seat} send={send} />;
}

const withoutMatch = (view: PouchDuelView): PouchDuelView => ({ ...view, match: undefined });

export function PouchDuelScreen(props: Props): ReactNode {
  const now = useStore(props.view, withoutMatch, isSameView);
  const isChanging = now.phase === 'changing';
  // A finished match stays on screen while the curtain closes over it.
  const [tour, show] = useState(now);
  if (!isChanging && !isSameView(tour, now)) show(now);
  useMusic(tuneOf(tour.level.background));

  return (
    <>
      <div key={tour.matches} inert={isChanging}>
        {tour.phase === 'packing' && <PackingStage {...props} tour={tour} />}
        {tour.phase === 'match' && <MatchStage {...props} matches={tour.matches} />}
        {tour.phase === 'over' && <ResultStage {...props} tour={tour} />}
      </div>
      <Curtain closed={isChanging} />
    </>
  );
}
