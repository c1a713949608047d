import type { ReactNode } from 'react';
import { Aside } from '../../../ui/Aside';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { Panel } from '../../../ui/Panel';
import { usePrompts } from '../../../ui/prompts';
import type { District } from '../model/district';

export interface DistrictPickerProps {
  districts: readonly District[];
  chosen: number;
  bestIn: (district: District) => number | undefined;
  assistedBestIn?: ((district: District) => number | undefined) | undefined;
  onStart: (district: number) => void;
}

export function DistrictPicker({
  districts,
  chosen,
  bestIn,
  assistedBestIn,
  onStart,
}: DistrictPickerProps): ReactNode {
  const { fill } = usePrompts();

  function bestsIn(district: District): string {
    const [best, assisted] = [bestIn(district), assistedBestIn?.(district)];
    return [best && `Best: ${best}`, assisted && `Assisted: ${assisted}`]
      .filter(Boolean)
      .join('\n');
  }

  return (
    <Panel title="Sneak">
      <p>{fill('Reach the exit, and keep out of the lantern light. Move with {move}.')}</p>
      <Controls direction="column">
        {districts.map((district, index) => (
          <Button
            key={district.name}
            look={index === chosen ? 'primary' : 'plain'}
            takesFocus={index === chosen}
            onPress={() => onStart(index)}
          >
            {district.title} <Aside>{bestsIn(district)}</Aside>
          </Button>
        ))}
      </Controls>
    </Panel>
  );
}
