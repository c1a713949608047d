import { use, useState, type ReactNode } from 'react';
import { CHARM_ICONS } from '../../art/props/charms';
import type { Store } from '../../engine/store';
import { GameHud } from '../../launcher/GameHud';
import { PlayerContext } from '../../launcher/player';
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
import { HowToPlay } from './HowToPlay';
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

function Winnings({ journey }: { journey: Journey }): ReactNode {
  const { costume, costumeLine } = chapterOf(journey);
  const knack = COSTUME_TWISTS[costume];

  return (
    <>
      <p>
        {costumeLine} {knack && `${knack.effect}.`}
      </p>
      <p className={styles.gains}>
        +{formatGold(MATCH_PRIZE)} gold, {journey.hp === MAX_HP ? 'full' : `+${REST_HP}`} HP
        {journey.wasToppedUp && ', and the shapes you lacked'}
      </p>
    </>
  );
}

function titleOf(journey: Journey): string {
  if (journey.district > 0) return 'Take a charm';
  return `${journey.night === 'tonight' ? 'Tonight' : nameOfRun(journey)}: take a charm`;
}

/** Offers three charms. It also shows the night's rules at the start, and the new costume later. */
export function Reward({ view, journey, onChoose }: RewardProps): ReactNode {
  const { costume } = chapterOf(journey);
  const isFirst = journey.district === 0;
  const { best, assistedBest } = use(PlayerContext);
  const isNewcomer = !best.adventure && !assistedBest.adventure;
  const [isHelping, setHelping] = useState(false);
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
    <>
      <div inert={isHelping}>
        <Interlude journey={journey} pose={isFirst ? 'idle' : 'cheer'} over={over}>
          <Panel title={titleOf(journey)}>
            <div role="status" className={styles.news}>
              {isFirst ? <NightRules journey={journey} /> : <Winnings journey={journey} />}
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
              <div className={styles.others}>
                <Button look="tile" silent onPress={() => onChoose(undefined)}>
                  Take {formatGold(CHARM_WORTH)} gold instead
                  {!isFirst && ` (you have ${formatGold(journey.purse)})`}
                </Button>
                {isFirst && (
                  <Button look={isNewcomer ? 'primary' : 'tile'} onPress={() => setHelping(true)}>
                    How to play
                  </Button>
                )}
              </div>
            </div>
          </Panel>
        </Interlude>
      </div>
      {isHelping && <HowToPlay onClose={() => setHelping(false)} />}
    </>
  );
}
