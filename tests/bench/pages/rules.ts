// The session alone, with nothing drawn: what every contender pays before it draws.
import { drive } from './drive';
import { startSession } from './session';

const { seat, clock } = await startSession();
drive(seat, clock);
