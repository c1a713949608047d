import { useSelector } from '@xstate/react';
import { use, type ReactNode } from 'react';
import { PlayerContext } from '../../../../src/launcher/player';
import { Button } from '../../../../src/ui/Button';
import { usePhase } from '../../../../src/ui/host';
import { Panel } from '../../../../src/ui/Panel';
import { Stage } from '../../../../src/ui/Stage';
import type { TapActor } from '../model/tapMachine';

export function TapView({ actor }: { actor: TapActor }): ReactNode {
  const taps = useSelector(actor, ({ context }) => context.taps);
  const { best } = use(PlayerContext);
  usePhase('playing');

  const deck = (
    <Panel title={`${taps} so far, best ${best.tap ?? 0}`}>
      <Button takesFocus onPress={() => actor.send({ type: 'tap' })}>
        Tap
      </Button>
    </Panel>
  );
  return <Stage background="town" deck={deck} />;
}
