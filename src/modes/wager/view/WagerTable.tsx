import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { SnapshotFrom } from 'xstate';
import { OPPONENTS } from '../../../art/opponents';
import type { Costume } from '../../../rules/costumes';
import { judge, type Throws } from '../../../rules/janken';
import { formatGold } from '../../../rules/money';
import { Banner, type BannerProps } from '../../../ui/Banner';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { FaceOff } from '../../../ui/fighter/FaceOff';
import { ShapePicker } from '../../../ui/ShapePicker';
import { Speech } from '../../../ui/Speech';
import { Stage } from '../../../ui/Stage';
import { StatusBar } from '../../../ui/StatusBar';
import { BROKE, CHARACTERS, GREETING, refusalLine, resultLine, THROWING } from '../model/lines';
import { payout } from '../model/table';
import type { WagerActor, wagerMachine } from '../model/wagerMachine';
import { PriceSign } from './PriceSign';
import { RecentThrows } from './RecentThrows';
import styles from './WagerTable.module.css';

export interface WagerTableProps {
  costume?: Costume;
  actor: WagerActor;
  /** Offered when she is short of the price. */
  onRestart?: () => void;
}

function lineIn({ value, context }: SnapshotFrom<typeof wagerMachine>): string {
  if (value === 'refusing') return refusalLine(context.price);
  if (value === 'broke') return BROKE;
  if (value === 'throwing') return THROWING;
  if (context.throws) return resultLine(context.throws);
  return context.habit ? CHARACTERS[context.habit].greeting : GREETING;
}

const BANNER_Y = { onStage: 155, underSlate: 8 };

function verdict(throws: Throws, winnings: number): BannerProps {
  if (winnings > 0) return { headline: `+${formatGold(winnings)}`, tone: 'good' };
  return { headline: judge(throws) === 'draw' ? 'House wins' : 'Stake lost', tone: 'bad' };
}

export function WagerTable({ actor, costume, onRestart }: WagerTableProps): ReactNode {
  const snapshot = useSelector(actor, (current) => current);
  const { price, habit, progress, throws } = snapshot.context;
  const { name } = habit ? CHARACTERS[habit] : OPPONENTS.gambler;
  const throwing = snapshot.matches('throwing');
  const refusing = snapshot.matches('refusing');
  const closed = refusing || snapshot.matches('broke');
  const canRestart = refusing && onRestart !== undefined;
  const shown = throwing || closed ? null : throws;
  const winnings = shown ? payout(shown, price) : 0;
  const outcome = winnings > 0 ? 'win' : 'loss';
  const terms = `You have ${formatGold(progress.purse)} gold. A throw costs ${formatGold(price)}, and a tie loses.`;
  const bannerY = progress.recent ? BANNER_Y.underSlate : BANNER_Y.onStage;

  const deck = (
    <>
      <Speech speaker={name} line={lineIn(snapshot)} at="top" />
      <PriceSign price={price} />
      <Controls briefing={`${name}'s table. ${closed ? lineIn(snapshot) : terms}`}>
        {!closed && (
          <ShapePicker
            resting={throwing}
            takesFocus
            onPick={(shape) => actor.send({ type: 'bet', shape })}
          />
        )}
        {canRestart && (
          <Button look="primary" takesFocus onPress={onRestart}>
            Start with a new purse
          </Button>
        )}
        <Button
          resting={throwing}
          takesFocus={closed && !canRestart}
          onPress={() => actor.send({ type: 'neverMind' })}
        >
          Never mind
        </Button>
      </Controls>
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
      <FaceOff
        costume={costume}
        opponent="gambler"
        stance={shown ?? (throwing ? 'shake' : 'idle')}
        outcome={shown ? outcome : undefined}
      />
      <div className={progress.recent && styles.slateAndSign}>
        {progress.recent && <RecentThrows gambler={name} games={progress.recent} />}
        <div role="status" aria-live="polite">
          {throwing && <Banner y={bannerY} headline={`-${formatGold(price)}`} />}
          {shown && <Banner y={bannerY} {...verdict(shown, winnings)} />}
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
