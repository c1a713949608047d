import { useMotionValue } from 'framer-motion';
import type { ReactNode } from 'react';
import { DUELLISTS } from '../../../../art/heroine/duellists';
import type { Store } from '../../../../engine/store';
import { ticksToMs } from '../../../../engine/ticks';
import { tuneOf } from '../../../../engine/tunes';
import { judge } from '../../../../rules/janken';
import { Pair } from '../../../../ui/fighter/FaceOff';
import { useMusic, usePhase } from '../../../../ui/host';
import { PouchRow } from '../../../../ui/pouch/PouchRow';
import { RivalPouch } from '../../../../ui/pouch/RivalPouch';
import { useDraw } from '../../../../ui/render/live';
import { SkyLanterns } from '../../../../ui/render/SkyLanterns';
import { Banner } from '../../../../ui/signs/Banner';
import { ProgressBar } from '../../../../ui/signs/ProgressBar';
import { StatusBar } from '../../../../ui/signs/StatusBar';
import { Stage } from '../../../../ui/Stage';
import { useStore } from '../../../../ui/useStore';
import { LEVELS } from '../../levels';
import { canPick } from '../../model/versus/ownTurn';
import { SIDES } from '../../model/versus/versus';
import type { VersusView } from '../../model/versus/versusGame';
import { Bubble } from '../Bubble';
import { isSameView } from '../sameView';
import { SpentTokens } from '../SpentTokens';
import { stanceIn } from '../staging';
import { Thought } from './Thought';
import { useVersusSounds } from './useVersusSounds';
import styles from './Versus.module.css';
import { describeLocks, nameOf, recapOf, versusBanner } from './versusWords';

export interface VersusStageProps {
  view: Store<VersusView>;
  onTurn?: () => void;
  /** The controls and the chat, until the room's result takes their place. */
  deck?: (duel: VersusView) => ReactNode;
}

/** A watcher's deck has only the chat. */
const DECK_HEIGHTS = { player: 284, watcher: 150 };

const BANNER_TOPS: Partial<Record<VersusView['phase'], number>> = { waiting: 150, over: 56 };

function stanceOf(duel: VersusView): ReturnType<typeof stanceIn> {
  if (duel.phase === 'waiting') return 'idle';
  if (duel.phase !== 'over') return stanceIn(duel);
  const { winner } = duel.verdict;
  return winner ? stanceIn({ phase: 'level-end', won: winner === 'player' }) : 'idle';
}

/** The picture of a duel between two people, for a player, a watcher or a replay. */
export function VersusStage({ view, onTurn, deck }: VersusStageProps): ReactNode {
  // A tick renders nothing, and moves only the time bar.
  const duel = useStore(view, (now): VersusView => ({ ...now, ticksUsed: 0 }), isSameView);
  const timeUsed = useMotionValue(0);
  useDraw(view, (now) => timeUsed.set(Math.min(1, now.ticksUsed / now.shakeTicks)));
  const { phase, names, wins, pouches, selected, locked } = duel;
  const { background } = LEVELS[duel.place] ?? LEVELS[0];
  usePhase(phase === 'over' ? 'level-end' : phase);
  useMusic(tuneOf(background));
  useVersusSounds(duel);

  const [own, other] = duel.seat === 0 ? DUELLISTS : [DUELLISTS[1], DUELLISTS[0]];
  const isChoosing = phase === 'countdown' || phase === 'shake';
  const isOver = phase === 'over';
  const banner = versusBanner(duel);
  const deckHeight = deck ? DECK_HEIGHTS[selected ? 'player' : 'watcher'] : 0;

  return (
    <div className={styles.duel} data-over={isOver}>
      <Stage
        background={background}
        shape="tall"
        deckHeight={deckHeight}
        deck={!isOver && deck?.(duel)}
      >
        {isOver && banner?.tone === 'good' && <SkyLanterns />}
        <div className={styles.score} data-seat={duel.seat}>
          <StatusBar
            left={nameOf(duel, 'player')}
            title={`${wins.player} : ${wins.opponent}`}
            right={nameOf(duel, 'opponent')}
          >
            {!isOver && (
              <ProgressBar
                label="Time"
                filled={timeUsed}
                max={Math.round(ticksToMs(duel.shakeTicks))}
              />
            )}
          </StatusBar>
        </div>
        <div className={styles.fighters}>
          <Pair
            player={own}
            opponent={other}
            names={names}
            stance={stanceOf(duel)}
            outcome={duel.phase === 'outcome' ? judge(duel.throws) : undefined}
          />
        </div>
        {selected && !isOver && phase !== 'waiting' && (
          <Bubble y={102} shape={selected} active={canPick(duel)} onTurn={() => onTurn?.()} />
        )}
        {isChoosing &&
          SIDES.map((side) => (
            <Thought
              key={side}
              side={side}
              isLocked={locked[side]}
              isOwn={side === 'player' && selected !== null}
            />
          ))}
        {pouches && !isOver && (
          <div className={styles.pouches}>
            <PouchRow pouch={pouches.player} holder={selected ? undefined : names.player} />
            <RivalPouch pouch={pouches.opponent} holder={names.opponent} />
          </div>
        )}
        {pouches && 'throws' in duel && (
          <div className={styles.spending}>
            <SpentTokens {...duel.throws} />
          </div>
        )}
        <div role="status" aria-live="polite">
          {banner && <Banner {...banner} y={BANNER_TOPS[phase] ?? 96} />}
          <span className="visually-hidden">{recapOf(duel)}</span>
        </div>
        <div aria-live="polite" className="visually-hidden">
          {describeLocks(duel).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </Stage>
    </div>
  );
}
