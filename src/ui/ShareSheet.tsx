import { useState, type ReactNode } from 'react';
import { Button } from './Button';
import { CopyField } from './CopyField';
import { Dialog } from './Dialog';
import styles from './ShareSheet.module.css';

/** Chat programs cut longer links, so anything longer is offered as a file. */
export const LONGEST_SHARED_LINK = 8000;

export interface ShareSheetProps {
  title: string;
  /** The part of the link from its `#`, or null for something far too large to have one. */
  route: string | null;
  /** What the link and the file are good for. */
  invitation: string;
  /** Takes the invitation's place when there is only the file. */
  tooLong: string;
  fileName: string;
  onSave: () => void;
  onClose: () => void;
  /** Further buttons. */
  children?: ReactNode;
}

/** Offers something as a link to this page, if that is short enough, and as a file. */
export function ShareSheet(props: ShareSheetProps): ReactNode {
  const { title, route, invitation, tooLong, fileName, onSave, onClose, children } = props;
  const link = `${window.location.origin}${window.location.pathname}${route}`;
  const fits = route !== null && link.length <= LONGEST_SHARED_LINK;
  const [isRefused, setRefused] = useState(false);
  const [message, setMessage] = useState(fits ? invitation : tooLong);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setMessage('Link copied.');
    } catch {
      // Insecure pages have no clipboard, and a host page can forbid it.
      setRefused(true);
      setMessage('The browser refused. Copy it from here:');
    }
  }

  function save(): void {
    onSave();
    setMessage(`Saving ${fileName}`);
  }

  return (
    <Dialog title={title}>
      <p role="status" className={styles.message}>
        {message}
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
        {children}
        <Button onPress={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}
