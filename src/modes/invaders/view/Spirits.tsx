import { use, useCallback, type ReactNode } from 'react';
import { SPIRIT_CELL, SPIRITS } from '../../../art/props/invaders';
import { useBitmapSheet } from '../../../ui/render/bitmaps';
import { writeStyle, writeText } from '../../../ui/render/live';
import { place, ScaleContext } from '../../../ui/render/Playfield';
import { framePosition, sheetStyle } from '../../../ui/render/Sprite';
import { Swarm } from '../../../ui/render/Swarm';
import type { Alien } from '../model/alien';
import type { BattleActor, BattleSnapshot } from '../model/battle';
import type { Bullet } from '../model/bullet';
import type { Stage } from '../model/arena';
import { alienLook, bombLook, flareLook, popLook, shotLook, type Look } from './looks';
import styles from './Sky.module.css';

interface Flight {
  itemsIn: (snapshot: BattleSnapshot) => Look[];
  driftIn: (snapshot: BattleSnapshot) => number;
}

/** Bullets of a kind share a speed, so their layer flies and they keep still on it. */
function flightOf<Kind extends Bullet>(
  bulletsIn: (stage: Stage) => readonly Kind[],
  lookOf: (bullet: Kind, tick: number) => Look,
): Flight {
  const driftIn: Flight['driftIn'] = ({ context: { stage } }) =>
    stage.tick * (bulletsIn(stage)[0]?.speed ?? 0);
  return {
    driftIn,
    itemsIn(snapshot) {
      const { stage } = snapshot.context;
      const drift = driftIn(snapshot);
      return bulletsIn(stage).map((bullet) => {
        const { id, frame, x, y } = lookOf(bullet, stage.tick);
        // Rounded, or the last bits of a sum would pass for a move.
        return { id, frame, x, y: Math.round((y - drift) * 100) / 100 };
      });
    },
  };
}

const aliensIn = ({ context }: BattleSnapshot): readonly Alien[] => context.stage.rack.aliens;
const SHOTS = flightOf((stage) => stage.shots, shotLook);
const BOMBS = flightOf((stage) => stage.bombs, bombLook);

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

  const sprites = { actor, draw, className: styles.spirits, style: sheet };
  return (
    <>
      <Swarm {...sprites} entity="alien" itemsIn={aliensIn} draw={drawAlien} />
      <Swarm {...sprites} entity="shot" {...SHOTS} />
      <Swarm {...sprites} entity="bomb" {...BOMBS} />
      <Swarm {...sprites} itemsIn={flaresIn} />
      <Swarm actor={actor} className={styles.pops} itemsIn={popsIn} draw={drawPop} />
    </>
  );
}
