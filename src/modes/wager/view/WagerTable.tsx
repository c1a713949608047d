import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { SnapshotFrom } from 'xstate';
import { OPPONENTS } from '../../../art/opponents';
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
import { GREETING, refusalLine, resultLine, THROWING } from '../model/lines';
import { payout } from '../model/table';
import type { WagerActor, wagerMachine } from '../model/wagerMachine';
import { PriceSign } from './PriceSign';

export interface WagerTableProps {
  actor: WagerActor;
  /** Offered when she is short of the price. */
  onRestart?: () => void;
}

function lineIn({ value, context }: SnapshotFrom<typeof wagerMachine>): string {
  if (value === 'refusing') return refusalLine(context.price);
  if (value === 'throwing') return THROWING;
  return context.throws ? resultLine(context.throws) : GREETING;
}

const BANNER_Y = 155;

function verdict(throws: Throws, winnings: number): BannerProps {
  if (winnings > 0) return { headline: `+${formatGold(winnings)}`, tone: 'good' };
  return { headline: judge(throws) === 'draw' ? 'House wins' : 'Stake lost', tone: 'bad' };
}

export function WagerTable({ actor, onRestart }: WagerTableProps): ReactNode {
  const snapshot = useSelector(actor, (current) => current);
  const { price, progress, throws } = snapshot.context;
  const throwing = snapshot.matches('throwing');
  const refusing = snapshot.matches('refusing');
  const shown = throwing || refusing ? null : throws;
  const winnings = shown ? payout(shown, price) : 0;
  const outcome = winnings > 0 ? 'win' : 'loss';

  const deck = (
    <>
      <Speech speaker={OPPONENTS.gambler.name} line={lineIn(snapshot)} at="top" />
      <PriceSign price={price} />
      <Controls>
        {!refusing && (
          <ShapePicker
            resting={throwing}
            takesFocus
            onPick={(shape) => actor.send({ type: 'bet', shape })}
          />
        )}
        {refusing && onRestart && (
          <Button look="primary" takesFocus onPress={onRestart}>
            Start with a new purse
          </Button>
        )}
        <Button
          resting={throwing}
          takesFocus={refusing && !onRestart}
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
          title="Gambler"
          right={`Peak: ${formatGold(progress.bestPurse)}`}
        />
      </div>
      <FaceOff
        opponent="gambler"
        stance={shown ?? (throwing ? 'shake' : 'idle')}
        outcome={shown ? outcome : undefined}
      />
      <div role="status" aria-live="polite">
        {throwing && <Banner y={BANNER_Y} headline={`-${formatGold(price)}`} />}
        {shown && <Banner y={BANNER_Y} {...verdict(shown, winnings)} />}
      </div>
    </Stage>
  );
}
