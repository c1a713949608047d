import type { ReactNode } from 'react';
import { formatTicks } from '../../engine/ticks';
import type { ErrandResult } from '../../modes/sneak';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { useEscape, usePhase } from '../../ui/host';
import { Panel } from '../../ui/Panel';
import { QuitButton } from '../../ui/QuitButton';
import { Figures } from '../../ui/signs/ResultPanel';
import { Stage } from '../../ui/Stage';
import { LIMITS } from '../../world/tiled/limits';
import { whyNoWatching } from '../files/folder';
import { FILE_LIMITS } from '../files/limits';
import { Problem } from './Notes';
import { OpenMap } from './OpenMap';
import type { Loader } from './useLoader';
import { WatchButton } from './WatchButton';
import styles from './Workshop.module.css';

interface PageProps {
  title: string;
  corner?: ReactNode;
  isFaded?: boolean;
  children: ReactNode;
}

function Page({ title, corner, isFaded = false, children }: PageProps): ReactNode {
  return (
    <>
      <Stage background="town" />
      <div className={styles.page} data-faded={isFaded}>
        <Panel title={title}>{children}</Panel>
      </div>
      {corner}
    </>
  );
}

interface WelcomeProps {
  loader: Loader;
  isFaded: boolean;
  onLeave: () => void;
}

export function Welcome({ loader, isFaded, onLeave }: WelcomeProps): ReactNode {
  usePhase('ready');
  useEscape(onLeave);
  const watching = whyNoWatching()
    ? 'This browser cannot watch a folder.'
    : 'Watch its folder, and each save shows here.';
  return (
    <Page title="Workshop" isFaded={isFaded}>
      {loader.problem ? (
        <Problem text={loader.problem} />
      ) : (
        <p>
          Draw a street in Tiled, a free map editor, then sneak through it and send it to a friend.
        </p>
      )}
      <p className={styles.small}>
        Open or drop a map with its tilesets and images: orthogonal, up to {LIMITS.side}x
        {LIMITS.side} tiles and {FILE_LIMITS.megabytesEach} MB a file. Nothing is uploaded.{' '}
        {loader.watched ? `Watching ${loader.watched.name}.` : watching}
      </p>
      <Controls direction="halves">
        <OpenMap look="primary" takesFocus onChoose={loader.add} />
        <WatchButton loader={loader} />
        <Button onPress={loader.tryStarter}>Try starter</Button>
        <Button onPress={loader.saveStarter}>Download starter</Button>
        <Button onPress={onLeave}>Return</Button>
      </Controls>
    </Page>
  );
}

export interface OutcomeProps {
  loader: Loader;
  result: Pick<ErrandResult, 'escaped' | 'ticks' | 'alarms' | 'hits'>;
  /** On a friend's map, a way to the rest of the game takes the place of the designer's buttons. */
  onTitle?: (() => void) | undefined;
  onAgain: () => void;
  closeLabel?: string;
  onClose: () => void;
}

export function Outcome(props: OutcomeProps): ReactNode {
  const { loader, result, onTitle, onAgain, closeLabel = 'Close map', onClose } = props;
  usePhase('over');
  const { escaped, ticks, alarms, hits } = result;
  return (
    <Page
      title={escaped ? 'Through!' : 'Caught!'}
      corner={<QuitButton label={closeLabel} onQuit={onClose} />}
    >
      {loader.problem ? (
        <Problem text={loader.problem} />
      ) : (
        <div role="status">
          <Figures figures={{ Time: formatTicks(ticks), Alarms: alarms, Hits: hits }} />
        </div>
      )}
      <Controls direction="halves">
        <Button look="primary" takesFocus onPress={onAgain}>
          Try again
        </Button>
        <Button onPress={loader.share}>Share map</Button>
        <OpenMap onChoose={loader.add} />
        {onTitle ? (
          <Button onPress={onTitle}>Play Hexhand</Button>
        ) : (
          <>
            <WatchButton loader={loader} />
            <Button onPress={loader.saveStarter}>Download starter</Button>
          </>
        )}
      </Controls>
    </Page>
  );
}
