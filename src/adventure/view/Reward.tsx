import type { ReactNode } from 'react';
import { CHARM_ICONS } from '../../art/props/charms';
import type { Store } from '../../engine/store';
import { GameHud } from '../../launcher/GameHud';
import { MAX_HP } from '../../rules/health';
import { formatGold } from '../../rules/money';
import type { CharmId } from '../model/charms/ids';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { Sprite } from '../../ui/render/Sprite';
import { chapterOf } from '../model/chapters';
import { CHARM_WORTH, charmsOffered } from '../model/charms/offers';
import { COSTUME_TWISTS } from '../model/costumes';
import { MATCH_PRIZE, REST_HP, type Journey } from '../model/journey';
import { nameOfRun } from '../nightNames';
import { Interlude } from './Interludes';
import styles from './Interludes.module.css';
import { Pouches } from './Pouches';
import { NightRules } from './RunNotes';

export interface RewardProps {
  view: Store<{ journey: Journey }>;
  /** The journey as the reward began, so that the offer stays while the curtain closes. */
  journey: Journey;
  /** Called with no charm, this takes gold instead. */
  onChoose: (charm: CharmId | undefined) => void;
}

function newsOf(journey: Journey): string {
  const { costume, costumeLine } = chapterOf(journey);
  const rest = journey.hp === MAX_HP ? 'full' : `+${REST_HP}`;
  const knack = COSTUME_TWISTS[costume];
  return [
    costumeLine,
    knack && `${knack.effect}.`,
    `+${formatGold(MATCH_PRIZE)}\u00a0gold,\u00a0${rest}\u00a0HP.`,
    journey.wasToppedUp && 'Your pouch has each shape again.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Offers three charms. It also shows the night's rules at the start, and the new costume later. */
export function Reward({ view, journey, onChoose }: RewardProps): ReactNode {
  const { costume } = chapterOf(journey);
  const isFirst = journey.district === 0;
  const over = (
    <>
      <GameHud
        view={view}
        readingsIn={(now) => ({ hp: now.journey.hp, dead: false, cover: 0 })}
        costume={costume}
      />
      <Pouches journey={journey} />
    </>
  );
  return (
    <Interlude journey={journey} pose={isFirst ? 'idle' : 'cheer'} over={over}>
      <Panel title={isFirst ? `${nameOfRun(journey)}: take a charm` : 'Take one'}>
        <div role="status" className={styles.news}>
          {isFirst ? <NightRules journey={journey} /> : newsOf(journey)}
        </div>
        <div className={styles.charms}>
          {charmsOffered(journey).map(({ id, name, effect }, index) => (
            <Button key={id} takesFocus={index === 0} silent onPress={() => onChoose(id)}>
              <Sprite sheet={CHARM_ICONS} frame={id} className={styles.icon} />
              <span>
                {name} <span className={styles.effect}>{effect}</span>
              </span>
            </Button>
          ))}
          <Button look="tile" silent onPress={() => onChoose(undefined)}>
            Take {formatGold(CHARM_WORTH)} gold instead
          </Button>
        </div>
      </Panel>
    </Interlude>
  );
}
