import { useMemo, useState, type ReactNode } from 'react';
import { download } from '../../browser/download';
import { fileNameOf, writeFile } from '../format/file';
import { LONGEST_SHARED_LINK } from '../format/limits';
import { writeCode } from '../format/link';
import type { Replay } from '../format/replay';
import { Button } from '../../ui/Button';
import { CopyField } from '../../ui/CopyField';
import { Dialog } from '../../ui/Dialog';
import styles from './Menus.module.css';

export interface ShareDialogProps {
  replay: Replay;
  onWatch?: () => void;
  onClose: () => void;
}

function linkTo(replay: Replay): string {
  const { origin, pathname } = window.location;
  return `${origin}${pathname}#/replay/${writeCode(replay)}`;
}

export function ShareDialog({ replay, onWatch, onClose }: ShareDialogProps): ReactNode {
  const link = useMemo(() => linkTo(replay), [replay]);
  const fits = link.length <= LONGEST_SHARED_LINK;
  const [isRefused, setRefused] = useState(false);
  const [news, setNews] = useState(
    fits ? 'Anyone with the link or the file can watch.' : 'Too long for a link. Send the file.',
  );

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setNews('Link copied.');
    } catch {
      // Insecure pages have no clipboard, and a host page can forbid it.
      setRefused(true);
      setNews('The browser refused. Copy it from here:');
    }
  }

  function save(): void {
    download(fileNameOf(replay), writeFile(replay));
    setNews(`Saving ${fileNameOf(replay)}`);
  }

  return (
    <Dialog title="Share this replay">
      <p role="status" className={styles.news}>
        {news}
      </p>
      {isRefused && <CopyField label="Link" text={link} />}
      <div className={styles.pairs}>
        {fits && (
          <Button look="primary" takesFocus onPress={() => void copy()}>
            Copy link
          </Button>
        )}
        <Button look={fits ? 'plain' : 'primary'} takesFocus={!fits} onPress={save}>
          Save file
        </Button>
        {onWatch && <Button onPress={onWatch}>Watch</Button>}
        <Button onPress={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}
