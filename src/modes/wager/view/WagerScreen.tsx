import type { ReactNode } from 'react';
import { useMusic, usePhase } from '../../../ui/host';
import { useStore } from '../../../ui/useStore';
import { WagerTable, type WagerTableProps } from './WagerTable';

/** The table as a scene of its own. */
export function WagerScreen(props: WagerTableProps): ReactNode {
  // A purse that cannot pay ends the Arcade's game, and the app offers a replay of one that is over.
  usePhase(useStore(props.view, ({ phase }) => (phase === 'refusing' ? 'over' : phase)));
  useMusic('harbour');
  return <WagerTable {...props} />;
}
