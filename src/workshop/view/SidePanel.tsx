import { useRef, useState, type ReactNode } from 'react';
import { plural } from '../../engine/plural';
import { Button } from '../../ui/Button';
import { LatePressContext } from '../../ui/latePresses';
import type { WorkspaceState } from '../files/workspace';
import type { Opened } from '../files/mapStore';
import { censusOf } from '../model/inspection';
import { Notes } from './Notes';
import { OpenMap } from './OpenMap';
import { quotable } from './quotable';
import styles from './SidePanel.module.css';
import { Tool, ToolPicture, type PictureName } from './Tool';
import { Tools, type ToolsProps } from './Tools';
import type { Loader } from './useLoader';
import { WallsFrom } from './WallsFrom';
import { WatchButton } from './WatchButton';

export interface SidePanelProps
  extends
    Omit<ToolsProps, 'children' | 'onPouch'>,
    Partial<Pick<WorkspaceState, 'shared' | 'isUnkept'>> {
  opened: Opened;
  loader: Loader;
  isHidden: boolean;
  closeLabel?: string;
  onAgain: () => void;
  onClose: () => void;
}

/** This matches where the tools and a card fit together. Tools.module.css has the same query. */
const ROOMY = '(min-aspect-ratio: 17/10) and (min-height: 700px)';

const isRoomy = (): boolean => window.matchMedia(ROOMY).matches;

function summaryOf({ district: { title, map, posts } }: Opened): string {
  const guards = plural(posts.length, 'guard');
  return `${quotable(title)}: ${map.width}x${map.height} tiles, ${guards}`;
}

/** It comes after the notes, so that a small card shows the faults first. */
function censusLineOf({ district }: Opened): string[] {
  const census = district.hasTricks ? censusOf(district) : [];
  return census.length > 0 ? [`It has ${census.join(', ')}.`] : [];
}

/** The notes that show unasked. A friend's map shows no advice, since the friend came to play. */
function newsOf({ opened, shared, isUnkept }: SidePanelProps): string[] {
  return [
    ...(shared?.coversOwn ? ['This is a shared map. Your own is kept.'] : []),
    ...(shared ? [] : opened.notes),
    ...(isUnkept
      ? ['The browser would not store this map, so a reload will not bring it back.']
      : []),
  ];
}

/** The buttons and cards beside a map in play. */
export function SidePanel(props: SidePanelProps): ReactNode {
  const { view, send, opened, loader, shared, shown, isHidden, onToggle } = props;
  const { onAgain, closeLabel = 'Close map', onClose } = props;
  const [hasTools, setTools] = useState(() => !shared && isRoomy());
  const [asked, setAsked] = useState<'notes' | 'walls' | null>(null);
  // Notes that were closed stay closed over a save, until they say something else.
  const [dismissed, setDismissed] = useState('');
  const bar = useRef<HTMLDivElement>(null);
  const news = newsOf(props);
  const gist = [opened.project.path, ...news].join('\n');
  const hasNotes = asked === 'notes' || (dismissed !== gist && news.length > 0);
  const hasWalls = asked === 'walls' && !loader.problem;
  const hasCard = hasNotes || hasWalls || loader.problem !== null;
  const all = shared && asked ? [...news, ...opened.notes] : news;
  const notes = all.length > 0 ? all.map(quotable) : ['Nothing to add or mend.'];
  const { nextMap } = opened;

  function dismiss(): void {
    setDismissed(gist);
    setAsked(null);
    loader.dismiss();
  }

  function toggleTools(): void {
    // On a small screen the tools and the cards share one place, and the cards come first.
    const isCovered = hasCard && !isRoomy();
    if (isCovered) dismiss();
    setTools(isCovered || !hasTools);
  }

  function openWalls(): void {
    setAsked('walls');
    // The overlay shows what each choice does.
    if (!shown.includes('collision')) onToggle('collision');
  }

  function closeWalls(): void {
    dismiss();
    bar.current?.querySelector<HTMLElement>('[aria-pressed]')?.focus();
  }

  const tool = (
    name: string,
    picture: PictureName,
    onPress: () => void,
    label?: string,
  ): ReactNode => (
    <Tool picture={picture} label={label} onPress={onPress}>
      {name}
    </Tool>
  );

  const isOpen = !isHidden && (hasTools || hasCard);
  // A friend came to play, so the designer's buttons wait behind Tools.
  const isPlain = Boolean(shared) && !isOpen;
  const barLook = isPlain ? 'round' : 'tile';
  // The notes may hide the tools, so they repeat the one that they refer to.
  const shortcut = (!shared || shared.coversOwn) && (
    <Button look="tile" onPress={shared ? onClose : openWalls}>
      {shared ? closeLabel : 'Walls from'}
    </Button>
  );

  return (
    <div
      className={styles.panel}
      hidden={isHidden}
      inert={isHidden}
      data-pouch={opened.district.hasTricks}
      data-open={isOpen}
      data-plain={isPlain}
      data-strip={isOpen || undefined}
    >
      <p role="status" className="visually-hidden">
        {!hasNotes && summaryOf(opened)}
      </p>
      <div ref={bar} className={styles.bar}>
        <OpenMap isHidden={isPlain} onChoose={loader.add} />
        <Button look={barLook} label="Share map" onPress={loader.share}>
          {isPlain ? <ToolPicture name="share" /> : 'Share'}
        </Button>
        <Button look={barLook} label="Tools" pressed={hasTools} onPress={toggleTools}>
          {isPlain ? <ToolPicture name="tools" /> : 'Tools'}
        </Button>
      </div>
      <div className={styles.cards} data-card={hasCard}>
        {hasTools && (
          <Tools
            view={view}
            send={send}
            shown={shown}
            onToggle={onToggle}
            onPouch={(pouch) => loader.choose({ ...opened.project.choices, pouch })}
          >
            {tool('Restart', 'restart', onAgain)}
            {tool('Notes', 'notes', () => setAsked('notes'))}
            {tool('Walls from', 'walls', openWalls)}
            {nextMap !== undefined && tool('Next map', 'next', () => loader.open(nextMap))}
            {tool('Starter', 'download', loader.saveStarter, 'Download starter')}
            <WatchButton look="tile" loader={loader} />
            {tool(closeLabel, 'close', onClose)}
          </Tools>
        )}
        {hasWalls ? (
          // The designer asked for it and play goes on, so no press is late.
          <LatePressContext value={null}>
            <WallsFrom
              options={opened.wallOptions}
              choices={opened.project.choices}
              onChoose={loader.choose}
              onClose={closeWalls}
            />
          </LatePressContext>
        ) : (
          <Notes
            lines={hasNotes ? [summaryOf(opened), ...notes, ...censusLineOf(opened)] : []}
            problem={loader.problem}
            onDismiss={dismiss}
          >
            {!(hasTools && isRoomy()) && shortcut}
          </Notes>
        )}
        {loader.watched?.needsPermission && loader.problem && (
          <WatchButton look="primary" loader={loader} />
        )}
        {loader.watched?.needsPermission === false && (hasTools || hasCard) && (
          <p role="status" className={styles.watching}>
            Watching {loader.watched.name}
          </p>
        )}
      </div>
    </div>
  );
}
