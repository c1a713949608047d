export { invaders } from './game';
export type { InvadersView } from './game';
export type { DefenceResult, DefenceSetup } from './model/defence';
export { defence } from './model/defenceGame';
export { decidedDefence, defenceProgress } from './model/defenceProgress';
export { defenceTuning } from './model/defenceTuning';
export type { InvadersEvent } from './model/invadersMachine';
