import type { ReactNode } from 'react';
import { author, license } from '../../../package.json';
import { Button } from '../../ui/Button';
import { useApp } from '../appContext';
import { MenuPage } from './MenuPage';

export function Credits(): ReactNode {
  const { go } = useApp();
  const workshop = <Button onPress={() => go({ name: 'workshop' })}>Workshop</Button>;
  return (
    <MenuPage title="Credits" focusesReturn besideReturn={workshop}>
      <p>
        Code, words, art and sound: {author}, under the {license} licence.
      </p>
      <p>Type: Fredoka, by the Fredoka Project Authors, under the SIL Open Font License 1.1.</p>
      <p>
        Mind reader data: Brockbank and Vul (2024), CC0. Built on React, XState, Framer Motion and
        howler.js.
      </p>
    </MenuPage>
  );
}
