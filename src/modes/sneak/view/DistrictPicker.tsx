import type { ReactNode } from 'react';
import { Aside } from '../../../ui/Aside';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { Panel } from '../../../ui/Panel';
import type { District } from '../model/district';

export interface DistrictPickerProps {
  districts: readonly District[];
  chosen: number;
  bestIn: (district: District) => number | undefined;
  onStart: (district: number) => void;
}

export function DistrictPicker({
  districts,
  chosen,
  bestIn,
  onStart,
}: DistrictPickerProps): ReactNode {
  return (
    <Panel title="Sneak">
      <p>Reach the exit, and keep out of the lantern light. Move with the arrows or the pad.</p>
      <Controls direction="column">
        {districts.map((district, index) => (
          <Button
            key={district.name}
            look={index === chosen ? 'primary' : 'plain'}
            takesFocus={index === chosen}
            onPress={() => onStart(index)}
          >
            {district.title} <Aside>{bestIn(district) && `Best: ${bestIn(district)}`}</Aside>
          </Button>
        ))}
      </Controls>
    </Panel>
  );
}
