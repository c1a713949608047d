import { STRENGTHS, type Strength } from '../../../world/model/seeker';
import { lettersOf } from '../../../engine/letters';

export interface Seat {
  name: string;
  /** Who plays it. */
  by: 'nobody' | 'person' | Strength;
  /** The device that joined. A screen's own seat answers to any device until one does. */
  device: string | null;
}

export type Seats = readonly Seat[];

const LONGEST_NAME = 10;

export const DEFAULT_SEATS: Seats = [
  { name: 'Rin', by: 'person', device: null },
  { name: 'Fox', by: 'keen', device: null },
  { name: 'Crane', by: 'nobody', device: null },
  { name: 'Ogre', by: 'nobody', device: null },
];

function change(seats: Seats, seat: number, changes: Partial<Seat>): Seats {
  return seats.map((old, index) => (index === seat ? { ...old, ...changes } : old));
}

export const NEWCOMER_SEATS: Seats = change(DEFAULT_SEATS, 1, { by: 'dozy' });

export function countPeople(seats: Seats): number {
  return seats.filter(({ by }) => by === 'person').length;
}

/** The seat that a device would take by joining: a waiting one, else the first bot's or free one. */
export function seatToJoin(seats: Seats, device: string): number | null {
  if (seats.some((seat) => seat.device === device)) return null;
  const seat = seats.findIndex((one) => one.device === null);
  return seat === -1 ? null : seat;
}

export function join(seats: Seats, device: string): Seats {
  const seat = seatToJoin(seats, device);
  return seat === null ? seats : change(seats, seat, { by: 'person', device });
}

/**
 * The seat that a device steers. One that has not joined steers the screen's `own` seat, if no
 * device has taken that seat or only one person plays.
 */
export function seatOf(seats: Seats, device: string, own: number): number | null {
  const seat = seats.findIndex((one) => one.device === device);
  if (seat !== -1) return seat;
  return countPeople(seats) === 1 || seats[own]?.device === null ? own : null;
}

/** Whether each half of the keyboard steers a racer of its own. */
export function sharesKeyboard(seats: Seats, own: number): boolean {
  const [left, right] = [seatOf(seats, 'keys-left', own), seatOf(seats, 'keys-right', own)];
  return left !== null && right !== null && left !== right;
}

/** The seats as another screen finds them. The bots stay, and the first seat answers to any device. */
export function vacate(seats: Seats): Seats {
  const vacated = seats.map(({ name, by }): Seat => ({
    name,
    by: by === 'person' ? 'nobody' : by,
    device: null,
  }));
  // In a room, a bot may have taken over even the first seat.
  return change(vacated, 0, { by: 'person' });
}

/** In a room a bot's name says what it is. The word comes first, where no narrow screen cuts it off. */
export function botName(name: string): string {
  return `Bot ${name}`;
}

/** Gives a seat its next player: nobody, then each bot in turn. The first seat keeps its person. */
export function cycle(seats: Seats, seat: number): Seats {
  if (seat === 0) return change(seats, seat, { device: null });
  const order: Seat['by'][] = ['person', 'nobody', ...STRENGTHS];
  const by = order[order.indexOf(seats[seat]?.by ?? 'person') + 1] ?? 'nobody';
  return change(seats, seat, { by, device: null });
}

/** As much of what was typed as a name holds. */
export function fitName(typed: string): string {
  return lettersOf(typed).slice(0, LONGEST_NAME).join('');
}

export function rename(seats: Seats, seat: number, name: string): Seats {
  return change(seats, seat, { name: fitName(name) });
}

/** The name to call a seat by: never blank, and never another player's. */
export function nameOf(seats: Seats, seat: number): string {
  const plain = (index: number): string => seats[index]?.name.trim() || `Player ${index + 1}`;
  const isTaken = seats
    .slice(0, seat)
    .some(({ by }, index) => by !== 'nobody' && plain(index) === plain(seat));
  return isTaken ? `${plain(seat)} ${seat + 1}` : plain(seat);
}
