export { wager, type WagerView } from './game';
export { ledger, type Ledger } from './model/ledger';
export { DEFAULT_PRICE, ledgerOf, type WagerProgress } from './model/table';
export type { WagerEvent, WagerResult, WagerSetup } from './model/wagerMachine';
