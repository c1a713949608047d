import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { useMusic, usePhase } from '../../../ui/host';
import { WagerTable, type WagerTableProps } from './WagerTable';

/** The table as a scene of its own. */
export function WagerScreen(props: WagerTableProps): ReactNode {
  usePhase(useSelector(props.actor, ({ value }) => value));
  useMusic('harbour');
  return <WagerTable {...props} />;
}
