import { use, type ReactNode } from 'react';
import { PlayerContext } from '../../../launcher/player';
import { Aside } from '../../../ui/Aside';
import { Button } from '../../../ui/Button';
import { Controls } from '../../../ui/Controls';
import { Panel } from '../../../ui/Panel';
import { usePrompts } from '../../../ui/prompts';
import type { District } from '../model/district';

interface DistrictPickerProps {
  districts: readonly District[];
  chosen: number;
  onStart: (district: number) => void;
}

export function DistrictPicker({ districts, chosen, onStart }: DistrictPickerProps): ReactNode {
  const { fill } = usePrompts();
  const player = use(PlayerContext);

  function bestsIn({ id }: District): string {
    const [best, assisted] = [player.best[`sneak/${id}`], player.assistedBest[`sneak/${id}`]];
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
            key={district.id}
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
