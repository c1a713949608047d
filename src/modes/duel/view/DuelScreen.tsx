import type { ReactNode } from 'react';
import { OPPONENTS } from '../../../art/opponents';
import type { SeatProps } from '../../../engine/seat';
import { tuneOf } from '../../../engine/tunes';
import { judge } from '../../../rules/janken';
import { FaceOff } from '../../../ui/fighter/FaceOff';
import { useMusic, usePhase } from '../../../ui/host';
import { Curtain } from '../../../ui/signs/Curtain';
import { Speech } from '../../../ui/signs/Speech';
import { Stage } from '../../../ui/Stage';
import { LEVELS } from '../levels';
import { Announcement } from './Announcement';
import { Bubble } from './Bubble';
import { LevelEndControls } from './LevelEndControls';
import { RoundControls } from './RoundControls';
import { lineIn, stanceIn } from './staging';
import { TopBar } from './TopBar';
import { useEarlyPick } from './useEarlyPick';
import { useRound } from './useRound';
import type { DuelEvent, DuelView } from '..';

export function DuelScreen({ view, send }: SeatProps<DuelView, DuelEvent>): ReactNode {
  const [duel, timeUsed] = useRound(view);
  const picking = useEarlyPick(duel, send);
  usePhase(duel.phase);

  const { wins, losses } = duel;
  const level = LEVELS[duel.level] ?? LEVELS[0];
  useMusic(tuneOf(level.background));
  const line = lineIn(duel, level, wins + losses === 0);
  const { name } = OPPONENTS[level.opponent];

  const deck = (
    <>
      <Speech speaker={name} line={line} at="between" />
      {duel.phase === 'level-end' ? (
        <LevelEndControls
          won={duel.won}
          level={duel.level}
          onContinue={() => send({ type: 'continue' })}
          onGiveUp={() => send({ type: 'giveUp' })}
        />
      ) : (
        <RoundControls
          {...picking}
          shaking={duel.phase === 'shake'}
          against={`${name}, level ${duel.level + 1}`}
        />
      )}
    </>
  );

  return (
    <>
      <Stage background={level.background} shape="tall" deck={deck}>
        <TopBar
          level={duel.level + 1}
          wins={wins}
          losses={losses}
          shakeMs={duel.shakeMs}
          timeUsed={timeUsed}
        />
        <FaceOff
          opponent={level.opponent}
          stance={stanceIn(duel)}
          outcome={duel.phase === 'outcome' ? judge(duel.throws) : undefined}
        />
        {duel.phase !== 'level-end' && (
          <Bubble
            shape={picking.selected}
            active={picking.canPick}
            onTurn={() => picking.send({ type: 'turn' })}
          />
        )}
        <Announcement moment={duel} place={level.place} score={`Rin ${wins}, ${name} ${losses}.`} />
      </Stage>
      <Curtain closed={duel.isChanging} />
    </>
  );
}
