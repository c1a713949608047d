import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { SnapshotFrom } from 'xstate';
import { OPPONENTS } from '../../../art/opponents';
import type { Costume } from '../../../rules/costumes';
import { judge, type Throws } from '../../../rules/janken';
import { formatGold } from '../../../rules/money';
import { Banner, type BannerProps } from '../../../ui/signs/Banner';
import { FaceOff, type FaceOffProps } from '../../../ui/fighter/FaceOff';
import { Speech } from '../../../ui/signs/Speech';
import { Stage } from '../../../ui/Stage';
import { StatusBar } from '../../../ui/signs/StatusBar';
import { refusalLine, resultLine, VOICES } from '../model/lines';
import { payout } from '../model/table';
import type { WagerActor, WagerContext, wagerMachine } from '../model/wagerMachine';
import { RecentThrows } from './RecentThrows';
import { StakeCoins } from './StakeCoins';
import { TableControls } from './TableControls';
import styles from './WagerTable.module.css';

export interface WagerTableProps {
  costume?: Costume;
  actor: WagerActor;
  /** Offered when she is short of the price. */
  onRestart?: () => void;
}

type Snapshot = SnapshotFrom<typeof wagerMachine>;

function lineIn({ value, context: { look, price, throws } }: Snapshot): string {
  if (value === 'refusing') return refusalLine(price, look);
  if (value === 'broke' || value === 'throwing') return VOICES[look][value];
  return throws ? resultLine(throws, look) : VOICES[look].greeting;
}

function stanceIn({ value, context }: Snapshot): FaceOffProps['stance'] {
  if (value === 'refusing') return 'lost';
  if (value === 'broke') return 'won';
  if (value === 'throwing') return 'shake';
  return context.throws ?? 'idle';
}

const BANNER_Y = { alone: 14, withSlate: 8 };

/** A slate leaves room for only one short word. */
function verdict(throws: Throws, { price, progress, isNewPeak }: WagerContext): BannerProps {
  const outcome = judge(throws);
  const banner: BannerProps =
    outcome === 'win'
      ? { headline: `+${formatGold(payout(throws, price))}`, tone: 'good' }
      : { headline: outcome === 'draw' ? 'Tie' : 'Lost', tone: 'bad' };
  if (progress.recent) return banner;
  if (outcome === 'draw') return { ...banner, detail: 'The house wins' };
  return isNewPeak ? { ...banner, detail: 'New peak!' } : banner;
}

export function WagerTable({ actor, costume, onRestart }: WagerTableProps): ReactNode {
  const snapshot = useSelector(actor, (current) => current);
  const { price, look, progress, throws } = snapshot.context;
  const { name } = OPPONENTS[look];
  const throwing = snapshot.matches('throwing');
  const closed = snapshot.matches('refusing') || snapshot.matches('broke');
  const shown = throwing || closed ? null : throws;
  const winnings = shown ? payout(shown, price) : 0;
  const outcome = winnings > 0 ? 'win' : 'loss';
  const line = lineIn(snapshot);
  const terms = `You have ${formatGold(progress.purse)} gold. A throw costs ${formatGold(price)}, and a tie loses.`;
  const bannerY = progress.recent ? BANNER_Y.withSlate : BANNER_Y.alone;

  const deck = (
    <>
      <div className={styles.speech}>
        <Speech speaker={name} line={line} at={progress.recent ? 'between' : 'top'} />
      </div>
      <TableControls
        actor={actor}
        briefing={`${name}'s table. ${closed ? line : terms}`}
        onRestart={onRestart}
      />
    </>
  );

  return (
    <Stage background="den" deck={deck}>
      <div aria-live="polite">
        <StatusBar
          left={`Purse: ${formatGold(progress.purse)} gold`}
          title={name}
          right={
            progress.bank === undefined
              ? `Peak: ${formatGold(progress.bestPurse)}`
              : `Bank: ${formatGold(progress.bank)} gold`
          }
        />
      </div>
      <div
        className={styles.players}
        data-apart={snapshot.matches('refusing') && onRestart !== undefined}
      >
        <FaceOff
          costume={costume}
          opponent={look}
          stance={stanceIn(snapshot)}
          outcome={shown ? outcome : undefined}
        />
        {throwing && <StakeCoins fate="staked" />}
        {shown && <StakeCoins fate={winnings > 0 ? 'won' : 'lost'} />}
      </div>
      <div className={styles.slateAndSign}>
        {progress.recent && <RecentThrows gambler={name} games={progress.recent} />}
        <div role="status" aria-live="polite">
          {throwing && <Banner y={bannerY} headline={`-${formatGold(price)}`} />}
          {shown && <Banner y={bannerY} {...verdict(shown, snapshot.context)} />}
          {shown && (
            <span className="visually-hidden">
              {`Your ${shown.player} against ${shown.opponent}. You ${winnings > 0 ? 'win' : 'lose'}.`}
            </span>
          )}
        </div>
      </div>
    </Stage>
  );
}
