import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { usePhase } from '../../../ui/host';
import { WagerTable, type WagerTableProps } from './WagerTable';

/** The table as a scene of its own. */
export function WagerView(props: WagerTableProps): ReactNode {
  usePhase(useSelector(props.actor, ({ value }) => value));
  return <WagerTable {...props} />;
}
