import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { OPPONENTS } from '../../../art/opponents';
import { TELL_ART } from '../../../art/opponents/tells';
import { PERK_ICONS } from '../../../art/props/perks';
import { Hud } from '../../../hud/view/Hud';
import { judge } from '../../../rules/janken';
import { Banner } from '../../../ui/signs/Banner';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { FaceOff } from '../../../ui/fighter/FaceOff';
import { usePhase } from '../../../ui/host';
import { Portrait } from '../../../ui/render/Portrait';
import { ProgressBar } from '../../../ui/signs/ProgressBar';
import { Speech } from '../../../ui/signs/Speech';
import { Sprite } from '../../../ui/render/Sprite';
import { Stage } from '../../../ui/Stage';
import { StatusBar } from '../../../ui/signs/StatusBar';
import { Sting } from '../../../ui/signs/Sting';
import { countOf } from '../model/match';
import { isWon, type MatchActor } from '../model/matchMachine';
import { describeSign } from '../model/notebook';
import { Recap } from './Announcement';
import { Briefing } from './Briefing';
import { Bubble } from './Bubble';
import styles from './MatchScreen.module.css';
import { marginNote, matchBanner } from './matchWords';
import { lineIn, momentOf, stanceIn } from './moment';
import { RoundControls } from './RoundControls';
import { Tell } from './Tell';
import { useTimeUsed } from './useTimeUsed';

/** Clear of the tallest costume. */
const BUBBLE_Y = 74;

export function MatchScreen({ actor }: { actor: MatchActor }): ReactNode {
  const match = useSelector(actor, (snapshot) => snapshot);
  const { round: roundActor, hud } = match.children;
  const round = useSelector(roundActor, (snapshot) => snapshot);
  const timeUsed = useTimeUsed(roundActor);
  const { context } = match;
  const { setup, rounds, shown, health } = context;
  const { level, costume } = setup;
  const moment = match.matches('notebook') ? null : momentOf(round, isWon(context));
  usePhase(moment?.phase ?? 'ready');

  const rival = level.opponent;
  const selected = round?.context.player ?? 'rock';
  const shaking = moment?.phase === 'shake';
  const lost = moment?.phase === 'level-end' && !moment.won;
  // It stays up beside the thrown hand for a moment, so that the two can be compared.
  const sign = shaking || moment?.phase === 'reveal' ? shown?.shape : undefined;
  const banner = moment && matchBanner(moment, context);
  const score = `Rin ${countOf('win', rounds)}, ${OPPONENTS[rival].name} ${countOf('loss', rounds)}.`;
  const goOn = (): void => actor.send({ type: 'continue' });

  const deck = (
    <>
      {moment && roundActor && (
        <p className={styles.note} aria-live="polite">
          <Sprite sheet={PERK_ICONS} frame="notebook" className={styles.icon} />
          {marginNote(moment, context)}
        </p>
      )}
      <Speech
        speaker={OPPONENTS[rival].name}
        line={moment && lineIn(moment, level, rounds.length === 0)}
        at="between"
      />
      {!moment && <Briefing level={level} clues={setup.clues} truth={setup.truth} onBegin={goOn} />}
      {roundActor && (
        <RoundControls
          selected={selected}
          shaking={shaking}
          against={OPPONENTS[rival].name}
          send={(event) => roundActor.send(event)}
        />
      )}
      {moment?.phase === 'level-end' && (
        <Controls>
          <Button look="primary" takesFocus onPress={goOn}>
            {lost && !health.dead ? 'Rematch' : 'Continue'}
          </Button>
        </Controls>
      )}
    </>
  );

  return (
    <Stage background={level.background} deck={deck}>
      <div className={styles.score}>
        <StatusBar
          left={`Rin: ${countOf('win', rounds)}`}
          title="Best of 3"
          right={`${OPPONENTS[rival].name}: ${countOf('loss', rounds)}`}
        >
          <ProgressBar label="Time" filled={timeUsed} max={setup.shakeMs} />
        </StatusBar>
      </div>
      <div className={moment ? undefined : styles.standingBack}>
        <FaceOff
          opponent={rival}
          costume={costume}
          stance={moment ? stanceIn(moment) : 'idle'}
          outcome={moment?.phase === 'outcome' ? judge(moment.throws) : undefined}
          opponentStandIns={sign && { [TELL_ART[rival].part]: <Tell rival={rival} shape={sign} /> }}
        />
      </div>
      {roundActor && (
        <Bubble
          shape={selected}
          active={shaking}
          y={BUBBLE_Y}
          onTurn={() => roundActor.send({ type: 'turn' })}
        />
      )}
      {lost && <Sting />}
      {hud && <Hud actor={hud} portrait={<Portrait costume={costume} />} />}
      <div role="status" aria-live="polite" className={roundActor && styles.underNote}>
        {banner && <Banner {...banner} />}
        {moment && <Recap moment={moment} score={score} />}
      </div>
      {/* Assertive, because there may be under a second to answer it. */}
      <p className="visually-hidden" aria-live="assertive">
        {shaking && sign && describeSign(rival, sign)}
      </p>
      {/* Fetched ahead, so that the first tell is not late. */}
      <img src={TELL_ART[rival].sheet.url} alt="" hidden />
    </Stage>
  );
}
