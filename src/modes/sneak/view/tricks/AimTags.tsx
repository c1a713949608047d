import { use, useRef, type ReactNode } from 'react';
import { GUARD_SHEETS, RIVAL_SHEETS } from '../../../../art/opponents/walkers';
import { KeyCap } from '../../../../ui/KeyCap';
import { Token } from '../../../../ui/pouch/Token';
import { usePrompts } from '../../../../ui/prompts';
import { useDraw, writeAttribute } from '../../../../ui/render/live';
import { place, ScaleContext, ViewportContext } from '../../../../ui/render/Playfield';
import { Sprite } from '../../../../ui/render/Sprite';
import type { Area, Point } from '../../../../world/model/geometry';
import { TILE } from '../../../../world/model/tileMap';
import type { SneakView } from '../../model/sneakView';
import { oncePerView } from '../oncePerView';
import { cameraIn, type ViewProps } from '../selectors';
import styles from './Aim.module.css';
import { aimIn, chanceIn, usePreview, verdictsIn } from './preview';
import { isAway, placeForChance, placeOf, placeTags } from './tagPlaces';
import type { Verdict } from './verdicts';
import { adviceOn } from './words';

interface TagProps extends ViewProps {
  placeIn: (now: SneakView, camera: Area) => Point;
  /** Whether it has no room for its words. */
  isShortIn?: (now: SneakView, camera: Area) => boolean;
  look: 'fooled' | 'unmoved' | 'advice' | 'refusal' | 'chance';
  children: ReactNode;
}

/** Words that follow a place on the map. */
function Tag({ view, placeIn, isShortIn, look, children }: TagProps): ReactNode {
  const scale = use(ScaleContext);
  const viewport = use(ViewportContext);
  const tag = useRef<HTMLDivElement>(null);

  useDraw(view, (now) => {
    const camera = cameraIn(now, viewport);
    const { x, y } = placeIn(now, camera);
    place(tag.current, scale, x * TILE, y * TILE);
    writeAttribute(tag.current, 'data-short', String(isShortIn?.(now, camera) ?? false));
  });

  return (
    <div ref={tag} className={styles.tag} data-look={look} aria-hidden>
      {children}
    </div>
  );
}

interface VerdictTagProps extends Pick<TagProps, 'view' | 'placeIn'> {
  verdict: Verdict;
}

/** Someone who is out of view is shown as a figure, in place of the words. */
function VerdictTag({ view, placeIn, verdict }: VerdictTagProps): ReactNode {
  const { who, isWelcome, words } = verdict;
  const { guards, hunt } = view.get().run;
  const sheet =
    who === 'rival'
      ? hunt && RIVAL_SHEETS[hunt.rival.plan.look]
      : guards[who] && GUARD_SHEETS[guards[who].kind];
  return (
    <Tag
      view={view}
      look={isWelcome ? 'fooled' : 'unmoved'}
      placeIn={placeIn}
      isShortIn={(now, camera) => isAway(camera, placeOf(now.run, verdict))}
    >
      {sheet && <Sprite sheet={sheet} frame="down-still" className={styles.figure} />}
      <svg viewBox="-8 -8 16 16">
        <path d={isWelcome ? 'M-5 0l3.5 4L5-4' : 'M-4-4l8 8M4-4l-8 8'} />
      </svg>
      <span>{words}</span>
    </Tag>
  );
}

/** While a trick is aimed: what each guard will do, and what letting go does or why it cannot. */
export function AimTags({ view }: ViewProps): ReactNode {
  const preview = usePreview(view, aimIn);
  const verdicts = usePreview(view, verdictsIn);
  const { device, name } = usePrompts();
  if (!preview || !verdicts) return null;
  const placesIn = oncePerView((now, camera: Area) => placeTags(now, camera, preview, verdicts));
  const wayOut =
    device === 'touch'
      ? 'Slide off to cancel.'
      : `Cancel with ${name(device === 'pad' ? 'pad' : 'keys-left', 'confirm')}.`;
  return (
    <>
      <Tag
        view={view}
        look={preview.refusal ? 'refusal' : 'advice'}
        placeIn={(now, camera) => placesIn(now, camera).advice}
        isShortIn={(now, camera) => placesIn(now, camera).isCrowded}
      >
        {preview.refusal ?? `${adviceOn(preview, verdicts)} ${wayOut}`}
      </Tag>
      {verdicts.map((verdict, index) => (
        <VerdictTag
          key={verdict.who}
          view={view}
          verdict={verdict}
          placeIn={(now, camera) =>
            placesIn(now, camera).verdicts[index] ?? placeOf(now.run, verdict)
          }
        />
      ))}
    </>
  );
}

/** A quiet sign by whatever the scissors would cut now. */
export function ScissorsPrompt({ view }: ViewProps): ReactNode {
  const chance = usePreview(view, chanceIn);
  if (!chance) return null;
  return (
    <Tag view={view} look="chance" placeIn={(now, camera) => placeForChance(now, camera, chance)}>
      <KeyCap slot={3} />
      <Token shape="scissors" />
      {chance.target.is === 'rival' ? 'Rob' : 'Cut'}
    </Tag>
  );
}
