import type { ReactNode } from 'react';
import { DUELLISTS } from '../../art/heroine/duellists';
import type { RoomScreens } from '../../launcher/roomScreen';
import { screens as duel } from '../../modes/duel/view/versus/roomScreens';
import { lookOf } from '../../modes/race/view/looks';
import { screens as race } from '../../modes/race/view/roomScreens';
import { ROOM_GAMES } from '../../online/model/games';
import type { RoomKind } from '../../online/model/protocol';
import type { RoomGame } from '../../online/view/roomParts';
import { Fighter } from '../../ui/fighter/Fighter';
import { Sprite } from '../../ui/render/Sprite';

/** A racer who is ready turns to the course. */
function racer(seat: number, isReady: boolean): ReactNode {
  return <Sprite sheet={lookOf(seat).sheet} frame={isReady ? 'right-left' : 'down-still'} />;
}

function duellist(seat: number, isReady: boolean): ReactNode {
  const [puppet, facing] =
    seat === 0 ? [DUELLISTS[0], 'right' as const] : [DUELLISTS[1], 'left' as const];
  return (
    <Fighter puppet={puppet} pose={isReady ? 'rock' : 'idle'} facing={facing} x={120} y={230} />
  );
}

/** The online layer knows no game's screens, so they are joined to it here, with their types hidden. */
export const ROOM_SCREENS: Record<RoomKind, RoomGame> = {
  race: {
    ...(race as unknown as RoomScreens),
    seats: ROOM_GAMES.race.game.seats.max,
    figureOf: racer,
  },
  duel: {
    ...(duel as unknown as RoomScreens),
    seats: ROOM_GAMES.duel.game.seats.max,
    figureOf: duellist,
  },
};
