import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { Panel, type PanelProps } from '../../ui/Panel';
import { useApp } from '../appContext';
import { TownStage } from './TownStage';

export interface MenuPageProps extends PanelProps {
  /** For a page that is only read. */
  focusesReturn?: boolean;
  /** Another button, which shares Return's row. */
  besideReturn?: ReactNode;
}

/** A page one step from the title. */
export function MenuPage({
  title,
  focusesReturn = false,
  besideReturn,
  children,
}: MenuPageProps): ReactNode {
  const { go } = useApp();
  return (
    <TownStage>
      <Panel title={title}>
        {children}
        <Controls direction={besideReturn ? 'halves' : 'column'}>
          {besideReturn}
          <Button takesFocus={focusesReturn} onPress={() => go({ name: 'title' })}>
            Return
          </Button>
        </Controls>
      </Panel>
    </TownStage>
  );
}
