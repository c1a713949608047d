import type { ReactNode } from 'react';
import type { SeatProps } from '../../../../src/engine/seat';
import { Button } from '../../../../src/ui/Button';
import { usePhase } from '../../../../src/ui/host';
import { Panel } from '../../../../src/ui/Panel';
import { Stage } from '../../../../src/ui/Stage';
import { useStore } from '../../../../src/ui/useStore';
import type { DrumEvent, DrumView } from '../game';

export function DrumScreen({ view, send }: SeatProps<DrumView, DrumEvent>): ReactNode {
  const beats = useStore(view, (now) => now.beats);
  usePhase('playing');

  const deck = (
    <Panel title={`${beats} so far`}>
      <Button takesFocus onPress={() => send({ type: 'beat' })}>
        Beat
      </Button>
    </Panel>
  );
  return <Stage background="town" deck={deck} />;
}
