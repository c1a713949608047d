import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { fn } from 'storybook/test';
import { Panel } from '../../ui/Panel';
import type { Member, RoomView } from '../model/protocol';
import { Absences } from './Absences';
import { Invitation } from './Invitation';
import { Players } from './Players';
import { RoomMenu } from './RoomMenu';
import { TroublePanel } from './TroublePanel';

export default { title: 'Rooms/Lobby and its parts' } satisfies Meta;

const LINK = 'https://games.example/hexhand/#/room/KMRT';

const HERE = { isReady: false, wins: 0, secondsLeft: null };
const CROWD: Member[] = [
  { ...HERE, id: 1, name: 'Rin', seat: 0, wins: 2 },
  { ...HERE, id: 2, name: 'Kai', seat: 1, isReady: true, wins: 1 },
  { ...HERE, id: 3, name: 'Old Mill', seat: 2, secondsLeft: 42 },
  { ...HERE, id: 4, name: 'Lamplight', seat: 3, isReady: true },
  { ...HERE, id: 5, name: 'Toad', seat: null },
];

const ROOM: RoomView = {
  code: 'KMRT',
  kind: 'race',
  phase: 'lobby',
  you: 1,
  host: 1,
  members: CROWD,
  options: {},
  whyNotYet: null,
  matches: 3,
  verdict: null,
};

const remedies = { onRetry: fn(), onUpdate: fn() };

const part = (content: ReactNode, stage?: number): StoryObj => ({
  parameters: { stage },
  render: () => <>{content}</>,
});

export const Menu: StoryObj = part(
  <Panel title="Play with friends">
    <RoomMenu {...remedies} refusal="missing" onEnter={fn()} />
  </Panel>,
);

export const Invite: StoryObj = part(<Invitation kind="race" code="KMRT" link={LINK} />);
export const InviteToFullRoom: StoryObj = part(
  <Invitation kind="duel" code="KMRT" link={LINK} isFull />,
);
export const Score: StoryObj = part(<Players room={ROOM} />);
export const CutOff: StoryObj = part(<Absences status={{ is: 'joined' }} players={CROWD} />, 160);

export const DifferentVersion: StoryObj = part(
  <TroublePanel {...remedies} why="version" onMenu={fn()} onTitle={fn()} />,
);
