import type { ReactNode } from 'react';
import { OPPONENTS } from '../../../art/opponents';
import { TELL_ART } from '../../../art/opponents/tells';
import type { SeatProps } from '../../../engine/seat';
import { GameHud } from '../../../launcher/GameHud';
import { judge } from '../../../rules/janken';
import { shapesIn } from '../../../rules/pouch';
import { Banner } from '../../../ui/signs/Banner';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { FaceOff } from '../../../ui/fighter/FaceOff';
import { usePhase } from '../../../ui/host';
import { HudPouches } from '../../../ui/pouch/HudPouches';
import { PouchRow } from '../../../ui/pouch/PouchRow';
import { describePouch } from '../../../ui/pouch/words';
import { Speech } from '../../../ui/signs/Speech';
import { Stage } from '../../../ui/Stage';
import { StatusBar } from '../../../ui/signs/StatusBar';
import { Sting } from '../../../ui/signs/Sting';
import { useStore } from '../../../ui/useStore';
import type { MatchEvent, MatchView } from '..';
import { Recap } from './Announcement';
import { Briefing } from './Briefing';
import { Bubble } from './Bubble';
import styles from './MatchScreen.module.css';
import { marginNote, matchBanner } from './matchWords';
import { RoundControls } from './RoundControls';
import { isSameView } from './sameView';
import { SignCards } from './SignCards';
import { SpentTokens } from './SpentTokens';
import { lineIn, stanceIn } from './staging';
import { Tell } from './Tell';
import { useEarlyPick } from './useEarlyPick';

/** Below the pouches, and clear of the tallest costume. */
const BUBBLE = { x: 6, y: 128 };

/** The deck has the notebook too. */
export const MATCH_STAGE = { shape: 'tall', deckHeight: 284 } as const;

export function MatchScreen({ view, send }: SeatProps<MatchView, MatchEvent>): ReactNode {
  const match = useStore<MatchView>(view, undefined, isSameView);
  const { level, costume, health, rounds, shown, notebook } = match;
  const { pouches, wins, winsNeeded } = match.table;
  const { lacking, ...picking } = useEarlyPick(match, send, shapesIn(pouches.player));
  const moment = match.phase === 'notebook' ? null : match;
  usePhase(moment?.phase ?? 'ready');

  const rival = level.opponent;
  const { name } = OPPONENTS[rival];
  const inRound = moment !== null && moment.phase !== 'level-end';
  const shaking = moment?.phase === 'shake';
  const lost = moment?.phase === 'level-end' && !moment.won;
  // The tell stays up beside the thrown hand for a moment, so that the two can be compared.
  const sign = shaking || moment?.phase === 'reveal' ? shown?.sign : undefined;
  const banner = moment && matchBanner(moment, match);
  const line = moment && lineIn(moment, level, rounds.length === 0 && !lacking);
  const hasRematch = lost && !health.dead;
  const held = `You hold ${describePouch(pouches.player)}. ${name} holds ${describePouch(pouches.opponent)}.`;
  const goOn = (): void => send({ type: 'continue' });

  const deck = (
    <>
      {inRound && (
        <section className={styles.signs} aria-label="Notebook">
          <SignCards rival={rival} entries={notebook} shown={shown?.sign} />
        </section>
      )}
      <Speech speaker={name} line={line} at="between" />
      {inRound && (
        <p
          className={styles.note}
          aria-live="polite"
          data-yields={line !== null}
          data-refuses={lacking !== undefined}
        >
          {lacking
            ? `No ${lacking} left. You are still on ${picking.selected}`
            : marginNote(moment, match)}
        </p>
      )}
      {hasRematch && (
        <p className={styles.note} aria-hidden>
          Both pouches refill, and your notes stay.{' '}
          <span className={styles.refill}>
            You will hold <PouchRow pouch={match.refill} />
          </span>
        </p>
      )}
      {!moment && <Briefing match={match} onBegin={goOn} />}
      {inRound && (
        <RoundControls
          {...picking}
          shaking={shaking}
          pouch={pouches.player}
          against={`${name}. ${held} The round waits for your throw`}
        />
      )}
      {moment?.phase === 'level-end' && (
        <Controls
          briefing={
            hasRematch
              ? `Both pouches refill. You will hold ${describePouch(match.refill)}.`
              : undefined
          }
        >
          <Button look="primary" takesFocus onPress={goOn}>
            {hasRematch ? 'Rematch' : 'Continue'}
          </Button>
        </Controls>
      )}
    </>
  );

  return (
    <Stage background={level.background} {...MATCH_STAGE} deck={deck}>
      <div className={styles.score}>
        <StatusBar
          left={`Rin: ${wins.player}`}
          title={`First to ${winsNeeded}`}
          right={`${name}: ${wins.opponent}`}
        />
      </div>
      <div className={moment ? undefined : styles.standingBack}>
        <FaceOff
          opponent={rival}
          costume={costume}
          stance={moment ? stanceIn(moment) : 'idle'}
          outcome={moment?.phase === 'outcome' ? judge(moment.throws) : undefined}
          opponentStandIns={
            sign === undefined
              ? undefined
              : { [TELL_ART[rival].part]: <Tell rival={rival} sign={sign} /> }
          }
        />
      </div>
      {inRound && (
        <Bubble
          {...BUBBLE}
          shape={picking.selected}
          active={picking.canPick}
          onTurn={() => picking.send({ type: 'turn' })}
        />
      )}
      {lost && <Sting />}
      <GameHud view={view} readingsIn={(now) => ({ ...now.health, cover: 0 })} costume={costume} />
      <HudPouches pouch={pouches.player} rival={{ name: rival, pouch: pouches.opponent }} />
      {moment && 'throws' in moment && <SpentTokens {...moment.throws} />}
      <div
        role="status"
        aria-live="polite"
        className={inRound ? styles.underSigns : styles.underPouches}
      >
        {banner && <Banner {...banner} />}
        {moment && (
          <Recap moment={moment} score={`Rin ${wins.player}, ${name} ${wins.opponent}. ${held}`} />
        )}
      </div>
      {/* Fetched ahead, so that the first tell is not late. */}
      <img src={TELL_ART[rival].sheet.url} alt="" hidden />
    </Stage>
  );
}
