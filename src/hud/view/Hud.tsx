import { useSelector } from '@xstate/react';
import { m, useMotionValue, type MotionValue } from 'framer-motion';
import { useLayoutEffect, type ReactNode } from 'react';
import { FADE_TICKS, FLASH_TICKS, type HudActor, type HudContext } from '../model/hudMachine';
import { FULL_HP } from '../model/readings';
import { CoverHexagon } from './CoverHexagon';
import { HpBar } from './HpBar';
import styles from './Hud.module.css';

/** Addresses of 640x480 pictures that replace the drawn art, all placed at 0,0. */
export interface HudSkin {
  /** For 0 to 5 HP. */
  hp: readonly [string, string, string, string, string, string];
  /** For no, half and full cover. */
  cover: readonly [string, string, string];
}

export interface HudProps {
  actor: HudActor;
  /** The player's sprite. It fills a square, with its feet at the bottom middle. */
  portrait: ReactNode;
  skin?: HudSkin | undefined;
}

const COVER_NAMES = ['none', 'half', 'full'] as const;

const fadeOpacity = ({ fade }: HudContext): number => fade / FADE_TICKS;
const flashOpacity = ({ flashTicksLeft }: HudContext): number => flashTicksLeft / FLASH_TICKS;

/** Follows the machine tick by tick without rendering. */
function useOpacity(actor: HudActor, read: (context: HudContext) => number): MotionValue<number> {
  const opacity = useMotionValue(read(actor.getSnapshot().context));
  useLayoutEffect(() => {
    const follow = (): void => opacity.set(read(actor.getSnapshot().context));
    const subscription = actor.subscribe(follow);
    follow();
    return () => subscription.unsubscribe();
  }, [actor, opacity, read]);
  return opacity;
}

/** Every picture stays loaded, so that a change shows in the same frame. */
function SkinPictures({ urls, shown }: { urls: readonly string[]; shown: number }): ReactNode {
  return urls.map((url, index) => (
    <img key={index} src={url} alt="" className={styles.skin} hidden={index !== shown} />
  ));
}

export function Hud({ actor, portrait, skin }: HudProps): ReactNode {
  const hp = useSelector(actor, ({ context }) => context.hp);
  const cover = useSelector(actor, ({ context }) => context.cover);
  const flash = useSelector(actor, ({ context }) => context.flash);
  const hidden = useSelector(actor, (snapshot) => snapshot.matches({ fade: 'hidden' }));
  const opacity = useOpacity(actor, fadeOpacity);
  const flashing = useOpacity(actor, flashOpacity);

  return (
    <m.div className={styles.hud} style={{ opacity }} aria-hidden={hidden || undefined}>
      {skin && <SkinPictures urls={skin.hp} shown={hp} />}
      {skin && flash && (
        <m.img
          src={skin.hp[hp]}
          alt=""
          className={styles.skin}
          data-flash={flash}
          style={{ opacity: flashing }}
        />
      )}
      {skin && <SkinPictures urls={skin.cover} shown={cover} />}
      <div role="img" aria-label={`Cover: ${COVER_NAMES[cover]}`} className={styles.hexagon}>
        {!skin && <CoverHexagon cover={cover} />}
        <div className={styles.portrait}>{portrait}</div>
      </div>
      <div
        role="meter"
        aria-label="HP"
        aria-valuemin={0}
        aria-valuemax={FULL_HP}
        aria-valuenow={hp}
        className={styles.bar}
      >
        {!skin && <HpBar hp={hp} />}
        {!skin && flash && (
          <m.div className={styles.flash} data-flash={flash} style={{ opacity: flashing }} />
        )}
      </div>
    </m.div>
  );
}
