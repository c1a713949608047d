import type { ReactNode } from 'react';
import { HANDS } from '../../art/heroine';
import { GUARD_SHEETS } from '../../art/opponents/walkers';
import { ITEMS } from '../../art/props/items';
import { SHAPED } from '../../art/props/shaped';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useEscape } from '../../ui/host';
import { Sprite } from '../../ui/render/Sprite';
import styles from './HowToPlay.module.css';

const PARTS = [
  {
    name: 'Street',
    picture: <Sprite sheet={GUARD_SHEETS.watchman} frame="down-still" />,
    task: 'Find the hidden platform unseen. A token buys a trick: rock lures, paper hides, scissors cut.',
  },
  {
    name: 'Market',
    picture: <Sprite sheet={ITEMS} frame="coin" />,
    task: 'Spend your gold on tokens, tea, clues and charms.',
  },
  {
    name: 'Defence',
    picture: <Sprite sheet={SHAPED} frame="paper plain-a" />,
    task: 'Fire the lit squares. A shape that beats a spirit bursts its whole group.',
  },
  {
    name: 'Match',
    picture: <Sprite sheet={HANDS} frame="scissors" />,
    task: 'Beat your rival at rock, paper, scissors, with the tokens that you have left.',
  },
];

/** The whole night in four lines, for a player who comes to it by a friend's link. */
export function HowToPlay({ onClose }: { onClose: () => void }): ReactNode {
  useEscape(onClose);

  return (
    <Dialog title="How to play" wide>
      <p className={styles.goal}>
        Save three districts before dawn. A hit with no HP left is a fall, which sets you back.
      </p>
      <ol className={styles.parts}>
        {PARTS.map(({ name, picture, task }) => (
          <li key={name}>
            {picture}
            <p>
              <strong>{name}:</strong> {task}
            </p>
          </li>
        ))}
      </ol>
      <Button look="primary" takesFocus onPress={onClose}>
        Return
      </Button>
    </Dialog>
  );
}
