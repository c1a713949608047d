import type { CharmId } from '../../../art/props/charms';
import type { Deed } from '../../../rules/deeds';
import type { Pouch } from '../../../rules/pouch';
import type { Journey } from '../journey';
import type { GameBeat, NamedTwist } from '../twist';

/** A charm changes the terms of a game as it begins, or gives something as it ends. */
export interface Charm extends NamedTwist {
  id: CharmId;
  /** With this, the charm does nothing unless the run has earned it. */
  when?: (journey: Journey) => boolean;
  /** Each hook returns what it changes in the run, once that beat's result is in. */
  after?: Partial<Record<GameBeat, (journey: Journey) => Partial<Journey>>>;
  /** How taking the charm changes the player's pouch. */
  onTaking?: (pouch: Pouch) => Pouch;
  /** In these beats the charm acts each time that this deed is done, and not as the beat begins. */
  actsAt?: Partial<Record<GameBeat, Deed>>;
}

/** How often the player did a deed in the latest beat of this kind. */
export function did({ deeds }: Journey, beat: GameBeat, deed: Deed): number {
  return deeds[beat]?.[deed] ?? 0;
}
