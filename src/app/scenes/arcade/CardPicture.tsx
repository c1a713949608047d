import type { ReactNode } from 'react';
import { BACKGROUNDS } from '../../../art/backgrounds';
import { CARD_GROUNDS } from '../../../art/backgrounds/cards';
import { HANDS, RIN } from '../../../art/heroine';
import { COSTUME_SHEETS } from '../../../art/heroine/costumes';
import { OPPONENTS, type OpponentName } from '../../../art/opponents';
import { GUARD_SHEETS, RIVAL_SHEETS } from '../../../art/opponents/walkers';
import { BATTERY, BATTERY_CELL, SPIRITS } from '../../../art/props/invaders';
import { ITEMS } from '../../../art/props/items';
import { TOKENS } from '../../../art/props/tokens';
import type { Sheet } from '../../../art/sheet';
import { SHAPES } from '../../../rules/janken';
import { Fighter } from '../../../ui/fighter/Fighter';
import type { Pose } from '../../../ui/fighter/poses';
import { FrozenContext } from '../../../ui/host';
import { frameStyle } from '../../../ui/render/Sprite';
import { STAGE, units } from '../../../ui/units';
import styles from './CardPicture.module.css';

/** One frame of a sheet, placed by its middle. */
function piece<Frame extends string>(
  sheet: Sheet<Frame>,
  frame: Frame,
  [x, y]: readonly [number, number],
  width: number,
  height = width,
): ReactNode {
  const box = { left: units(x), top: units(y), width: units(width), height: units(height) };
  const style = { ...box, ...frameStyle(sheet, frame) };
  return <span key={`${x} ${y}`} className={styles.piece} style={style} />;
}

const ground = (url: string): ReactNode => <img className={styles.ground} src={url} alt="" />;

const drawing = (shapes: ReactNode): ReactNode => (
  <svg viewBox={`0 0 ${STAGE.width} ${STAGE.height}`}>{shapes}</svg>
);

const rin = (pose: Pose): ReactNode => <Fighter puppet={RIN} pose={pose} facing="right" x={160} />;

const rival = (name: OpponentName, pose: Pose, x = 470): ReactNode => (
  <Fighter puppet={OPPONENTS[name]} pose={pose} facing="left" x={x} y={426} />
);

const RACK = ['brolly-a', 'kite-a', 'mask-b', 'kite-b', 'brolly-b'] as const;

const LEAD = 'M96 330l46-50 40 26 44-70 42 34 52-72';
const ROUTE = 'M200 370H440V220H200z';

/** A scene from each game, made of the game's own art. */
const SCENES: Partial<Record<string, ReactNode>> = {
  duel: (
    <>
      {ground(BACKGROUNDS.harbour)}
      {rival('fox', 'scissors', 490)}
      {rin('rock')}
    </>
  ),
  pouch: (
    <>
      {ground(BACKGROUNDS.garden)}
      {rival('crane', 'shake')}
      {rin('shake')}
      {SHAPES.map((shape, index) => piece(TOKENS, shape, [316, 200 + 90 * index], 84))}
    </>
  ),
  reader: (
    <>
      {ground(BACKGROUNDS.tower)}
      {drawing(
        <>
          <rect x={76} y={176} width={264} height={178} rx={22} fill="var(--veil)" />
          <path d={LEAD} stroke="var(--teal)" strokeWidth={12} />
        </>,
      )}
      {rival('ogre', 'idle', 450)}
    </>
  ),
  wager: (
    <>
      {ground(BACKGROUNDS.den)}
      {rival('gambler', 'paper', 440)}
      {piece(ITEMS, 'coin', [150, 350], 230)}
      {piece(ITEMS, 'coin', [215, 245], 190)}
    </>
  ),
  sneak: (
    <>
      {ground(CARD_GROUNDS.street)}
      {drawing(
        <path d="M470 320L240 215A253 253 0 0 0 228 392z" fill="var(--gold)" opacity={0.45} />,
      )}
      {piece(GUARD_SHEETS.watchman, 'left-still', [480, 280], 190)}
      {piece(COSTUME_SHEETS.courier, 'right-still', [160, 290], 190)}
    </>
  ),
  race: (
    <>
      {ground(CARD_GROUNDS.meadow)}
      {piece(COSTUME_SHEETS.courier, 'right-left', [180, 290], 200)}
      {piece(RIVAL_SHEETS.fox, 'left-right', [490, 250], 190)}
    </>
  ),
  invaders: (
    <>
      {ground(BACKGROUNDS.sky)}
      {RACK.map((frame, index) => piece(SPIRITS, frame, [136 + 92 * index, 186], 86))}
      {piece(SPIRITS, 'shot', [320, 268], 80)}
      {piece(BATTERY, 'shield', [160, 340], 2.2 * BATTERY_CELL.width, 2.2 * BATTERY_CELL.height)}
      {piece(BATTERY, 'shield', [480, 340], 2.2 * BATTERY_CELL.width, 2.2 * BATTERY_CELL.height)}
      {piece(
        BATTERY,
        'cannon-fire',
        [320, 356],
        2.4 * BATTERY_CELL.width,
        2.4 * BATTERY_CELL.height,
      )}
    </>
  ),
  workshop: (
    <>
      {ground(CARD_GROUNDS.street)}
      {drawing(<path d={ROUTE} stroke="var(--amber)" strokeWidth={10} strokeDasharray="22 22" />)}
      {piece(ITEMS, 'exit', [320, 295], 120)}
      {piece(GUARD_SHEETS.dog, 'left-left', [450, 320], 190)}
      {piece(GUARD_SHEETS.lamplighter, 'down-still', [190, 235], 170)}
    </>
  ),
};

/** For a game that has no scene of its own yet. */
const PLAIN = (
  <>
    {ground(BACKGROUNDS.town)}
    {SHAPES.map((shape, index) => piece(HANDS, shape, [170 + 150 * index, 300], 140))}
  </>
);

/** A still picture of a game, which fills whatever room its card leaves. */
export function CardPicture({ game }: { game: string }): ReactNode {
  return (
    <div className={styles.picture} aria-hidden>
      <div className={styles.stage}>
        <FrozenContext value>{SCENES[game] ?? PLAIN}</FrozenContext>
      </div>
    </div>
  );
}
