import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { OPPONENTS } from '../../../art/opponents';
import { tuneOf } from '../../../engine/tunes';
import { judge } from '../../../rules/janken';
import { Curtain } from '../../../ui/signs/Curtain';
import { FaceOff } from '../../../ui/fighter/FaceOff';
import { useMusic, usePhase } from '../../../ui/host';
import { Speech } from '../../../ui/signs/Speech';
import { Stage } from '../../../ui/Stage';
import type { DuelActor } from '../model/duelMachine';
import { isLevelWon } from '../model/progress';
import { Announcement } from './Announcement';
import { Bubble } from './Bubble';
import { LevelEndControls } from './LevelEndControls';
import { lineIn, momentOf, stanceIn } from './moment';
import { RoundControls } from './RoundControls';
import { TopBar } from './TopBar';
import { useTimeUsed } from './useTimeUsed';

export function DuelScreen({ actor }: { actor: DuelActor }): ReactNode {
  const duel = useSelector(actor, (snapshot) => snapshot);
  const roundActor = duel.children.round;
  const round = useSelector(roundActor, (snapshot) => snapshot);
  const timeUsed = useTimeUsed(roundActor);
  const moment = momentOf(round, isLevelWon(duel.context.progress));
  usePhase(moment.phase);

  const { setup, progress } = duel.context;
  const level = setup.levels[progress.level] ?? setup.levels[0];
  useMusic(tuneOf(level.background));
  const line = lineIn(moment, level, progress.wins + progress.losses === 0);
  const { name } = OPPONENTS[level.opponent];
  const selected = round?.context.player ?? 'rock';
  const shaking = moment.phase === 'shake';

  const deck = (
    <>
      <Speech speaker={name} line={line} at="between" />
      {moment.phase === 'level-end' ? (
        <LevelEndControls
          won={moment.won}
          isLastLevel={progress.level === setup.levels.length - 1}
          onContinue={() => actor.send({ type: 'continue' })}
          onGiveUp={() => actor.send({ type: 'giveUp' })}
        />
      ) : (
        <RoundControls
          selected={selected}
          shaking={shaking}
          against={`${name}, level ${progress.level + 1}`}
          send={(event) => roundActor?.send(event)}
        />
      )}
    </>
  );

  return (
    <>
      <Stage background={level.background} deck={deck}>
        <TopBar
          level={progress.level + 1}
          wins={progress.wins}
          losses={progress.losses}
          shakeMs={setup.shakeMs}
          timeUsed={timeUsed}
        />
        <FaceOff
          opponent={level.opponent}
          stance={stanceIn(moment)}
          outcome={moment.phase === 'outcome' ? judge(moment.throws) : undefined}
        />
        {roundActor && (
          <Bubble
            shape={selected}
            active={shaking}
            onTurn={() => roundActor.send({ type: 'turn' })}
          />
        )}
        <Announcement
          moment={moment}
          place={level.place}
          score={`Rin ${progress.wins}, ${name} ${progress.losses}.`}
        />
      </Stage>
      <Curtain closed={duel.matches('changingMatch')} />
    </>
  );
}
