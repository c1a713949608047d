import type { RoomScreens } from '../../../../launcher/roomScreen';
import type { VersusEvent, VersusOptions, VersusView } from '../..';
import { VersusMatch } from './VersusMatch';
import { VersusOptionsForm } from './VersusOptionsForm';

export const screens: RoomScreens<VersusView, VersusEvent, VersusOptions> = {
  Match: VersusMatch,
  Options: VersusOptionsForm,
};
