import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import type { RoomKind } from '../model/protocol';
import styles from './Invitation.module.css';
import { QrCode } from './QrCode';

export interface InvitationProps {
  kind: RoomKind;
  code: string;
  link: string;
  /** Every seat is taken. An upright screen then gives the QR code's room to the chat. */
  isFull?: boolean;
}

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const TITLES: Record<RoomKind, string> = { race: 'Race room', duel: 'Duel room' };

/** A page on plain HTTP has no clipboard API, but the old command still works there. */
function copySelection(text: HTMLElement | null): boolean {
  if (text) window.getSelection()?.selectAllChildren(text);
  // oxlint-disable-next-line no-deprecated -- Nothing else copies on an insecure page.
  return document.execCommand('copy');
}

/** The three ways into a room: its code, its link, and the link as a QR code. */
export function Invitation({ kind, code, link, isFull }: InvitationProps): ReactNode {
  const shown = useRef<HTMLParagraphElement>(null);
  const [copying, setCopying] = useState<'done' | 'refused'>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopying('done');
    } catch {
      setCopying(copySelection(shown.current) ? 'done' : 'refused');
    }
  }

  // It rejects when the player closes the sheet.
  const share = (): void => void navigator.share({ title: 'Hexhand', url: link }).catch(() => {});

  return (
    <section aria-label="Invitation" className={styles.invitation} data-full={isFull}>
      <h1 className={styles.title}>
        {TITLES[kind]}{' '}
        <strong className={styles.code}>
          {code.split('').map((letter, at) => (
            <span key={at}>{letter}</span>
          ))}
        </strong>
      </h1>
      <QrCode text={link} />
      <p ref={shown} className={styles.link}>
        {link.slice(0, link.indexOf('#'))}
        <span>{link.slice(link.indexOf('#'))}</span>
      </p>
      <div className={styles.ways}>
        <Button onPress={() => void copy()}>Copy link</Button>
        {'share' in navigator && <Button onPress={share}>Share</Button>}
      </div>
      <p role="status" className={styles.news}>
        {copying === 'done' && 'Link copied. '}
        {copying === 'refused' && 'The browser refused. Copy the selected link. '}
        {LOOPBACK.test(new URL(link).hostname) && (
          <>
            Only this computer can open it. For friends, start the game with <span>--host</span>.
          </>
        )}
      </p>
    </section>
  );
}
