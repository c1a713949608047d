import { use, useCallback, type ReactNode } from 'react';
import { SPIRIT_CELL, SPIRITS } from '../../../art/props/invaders';
import { useBitmapSheet } from '../../../ui/bitmaps';
import { writeStyle, writeText } from '../../../ui/live';
import { place, ScaleContext } from '../../../ui/Playfield';
import { framePosition, sheetStyle } from '../../../ui/Sprite';
import { Swarm } from '../../../ui/Swarm';
import type { Alien } from '../model/alien';
import type { BattleActor, BattleSnapshot } from '../model/battle';
import { alienLook, bombLook, flareLook, popLook, shotLook, type Look } from './looks';
import styles from './Sky.module.css';

const aliensIn = ({ context }: BattleSnapshot): readonly Alien[] => context.stage.rack.aliens;
const shotsIn = ({ context }: BattleSnapshot): Look[] => context.stage.shots.map(shotLook);
const bombsIn = ({ context }: BattleSnapshot): Look[] => context.stage.bombs.map(bombLook);

function flaresIn({ context: { stage } }: BattleSnapshot): Look[] {
  return stage.flares
    .filter(({ kind }) => kind !== 'points')
    .map((one) => flareLook(one, stage.tick));
}

type Pop = ReturnType<typeof popLook>;

function popsIn({ context: { stage } }: BattleSnapshot): Pop[] {
  return stage.flares
    .filter(({ kind }) => kind === 'points')
    .map((one) => popLook(one, stage.tick));
}

/** Aliens, bullets, bursts and points. */
export function Spirits({ actor }: { actor: BattleActor }): ReactNode {
  const scale = use(ScaleContext);
  const sheet = sheetStyle(useBitmapSheet(SPIRITS, SPIRIT_CELL * scale.pixels));

  const draw = useCallback(
    (element: HTMLElement, { frame, x, y }: Look) => {
      place(element, scale, x, y);
      writeStyle(element, 'background-position', framePosition(SPIRITS, frame));
    },
    [scale],
  );
  const drawAlien = useCallback(
    (element: HTMLElement, alien: Alien) => draw(element, alienLook(alien)),
    [draw],
  );
  const drawPop = useCallback(
    (element: HTMLElement, { text, x, y }: Pop) => {
      place(element, scale, x, y);
      writeText(element, text);
    },
    [scale],
  );

  const sprites = { actor, className: styles.spirits, style: sheet };
  return (
    <>
      <Swarm {...sprites} entity="alien" itemsIn={aliensIn} draw={drawAlien} />
      <Swarm {...sprites} entity="shot" itemsIn={shotsIn} draw={draw} />
      <Swarm {...sprites} entity="bomb" itemsIn={bombsIn} draw={draw} />
      <Swarm {...sprites} itemsIn={flaresIn} draw={draw} />
      <Swarm actor={actor} className={styles.pops} itemsIn={popsIn} draw={drawPop} />
    </>
  );
}
