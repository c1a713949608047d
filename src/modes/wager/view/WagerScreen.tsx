import type { ReactNode } from 'react';
import { useMusic, usePhase } from '../../../ui/host';
import { useStore } from '../../../ui/useStore';
import { WagerTable, type WagerTableProps } from './WagerTable';

/** The table as a scene of its own. */
export function WagerScreen(props: WagerTableProps): ReactNode {
  usePhase(useStore(props.view, ({ phase }) => phase));
  useMusic('harbour');
  return <WagerTable {...props} />;
}
