import type { ReactNode } from 'react';
import { formatTicks } from '../../../engine/ticks';
import { formatGold } from '../../../rules/money';
import { Button } from '../../../ui/Button';
import { ResultPanel } from '../../../ui/signs/ResultPanel';
import { resultOf, type SneakResult } from '../model/result';
import type { SneakActor } from '../model/sneakMachine';

function titleOf({ escaped, unseen }: SneakResult): string {
  if (!escaped) return 'Caught!';
  return unseen ? 'Through, unseen!' : 'Through!';
}

export function SneakResults({ actor }: { actor: SneakActor }): ReactNode {
  const { run, chosen, setup } = actor.getSnapshot().context;
  const result = resultOf(run);
  const hasNext = result.escaped && chosen + 1 < setup.districts.length;
  const figures = {
    Time: formatTicks(result.ticks),
    Alarms: result.alarms,
    Hits: result.hits,
    Gold: formatGold(result.purse),
    Score: result.score,
  };

  return (
    <ResultPanel title={titleOf(result)} figures={figures}>
      {hasNext && (
        <Button
          look="primary"
          takesFocus
          onPress={() => actor.send({ type: 'start', district: chosen + 1 })}
        >
          Next district
        </Button>
      )}
      <Button
        look={hasNext ? 'plain' : 'primary'}
        takesFocus={!hasNext}
        onPress={() => actor.send({ type: 'start', district: chosen })}
      >
        Try again
      </Button>
      <Button onPress={() => actor.send({ type: 'leave' })}>Back to Arcade</Button>
    </ResultPanel>
  );
}
