// The real game. Only the scene's setup and the source of its inputs differ.
import { waitFor } from 'xstate';
import { boot } from '../../../src/app/boot';
import { MODES } from '../../../src/app/modes';
import { drive, inputs, scene } from './drive';

const { launcher } = await MODES[scene.mode].load();
const { game, setup } = await scene.load();
Object.assign(launcher, { game, setup: () => setup });

window.history.replaceState(null, '', `#/${scene.mode}?seed=${inputs.seed}`);
const app = boot(document.getElementById('root'));
// The peers have no sound.
app.toggleMute();
const { context } = await waitFor(app.actor, (snapshot) => snapshot.matches('playing'));
drive(context.game.seat, app.clock);
