import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { formatGold } from '../../../rules/money';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { ResultPanel } from '../../../ui/signs/ResultPanel';
import { ShapePicker } from '../../../ui/ShapePicker';
import type { WagerActor } from '../model/wagerMachine';
import { PriceSign } from './PriceSign';

interface TableControlsProps {
  actor: WagerActor;
  /** Spoken when focus arrives. */
  briefing: string;
  onRestart: (() => void) | undefined;
}

/** Her choices: the menu, the way out of a closed table, or the end of an Arcade game. */
export function TableControls({ actor, briefing, onRestart }: TableControlsProps): ReactNode {
  const { value, context } = useSelector(actor, (current) => current);
  const leave = (): void => actor.send({ type: 'neverMind' });

  if (value === 'refusing' && onRestart) {
    const figures = {
      'Started with': `${formatGold(context.startingPurse)} gold`,
      Peak: `${formatGold(context.progress.bestPurse)} gold`,
    };
    return (
      <ResultPanel title="Cleaned out" figures={figures}>
        <Button look="primary" takesFocus onPress={onRestart}>
          Start with a new purse
        </Button>
        <Button onPress={leave}>Back to Arcade</Button>
      </ResultPanel>
    );
  }

  const throwing = value === 'throwing';
  const closed = value === 'refusing' || value === 'broke';
  return (
    <>
      {value !== 'broke' && <PriceSign price={context.price} />}
      <Controls briefing={briefing}>
        {!closed && (
          <ShapePicker
            resting={throwing}
            takesFocus
            onPick={(shape) => actor.send({ type: 'bet', shape })}
          />
        )}
        <Button resting={throwing} takesFocus={closed} onPress={leave}>
          Never mind
        </Button>
      </Controls>
    </>
  );
}
