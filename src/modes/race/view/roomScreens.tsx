import type { RoomScreens } from '../../../launcher/roomScreen';
import type { RaceOptions } from '../model/roomOptions';
import type { RaceRoomView } from '../model/roomView';
import type { RaceEvent } from '../model/schemas';
import { RoomMatch } from './room/RoomMatch';
import { RoomOptions } from './room/RoomOptions';

export const screens: RoomScreens<RaceRoomView, RaceEvent, RaceOptions> = {
  Match: RoomMatch,
  Options: RoomOptions,
};
