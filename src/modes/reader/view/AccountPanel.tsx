import { m } from 'framer-motion';
import { useId, type ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { RISE } from '../../../ui/entrances';
import { ENOUGH_ROUNDS, type Account } from '../model/account';
import { countRounds } from '../model/lines';
import styles from './AccountPanel.module.css';

export interface AccountPanelProps {
  account: Account;
  onPlayAgain: () => void;
}

const TITLES: Record<Account['verdict'], string> = {
  habits: 'What gave you away',
  none: 'No habit found',
  tooFew: 'Too few rounds to tell',
};

function bodyOf(account: Account): ReactNode {
  if (account.verdict === 'habits') {
    return (
      <ul className={styles.findings}>
        {account.findings.map(({ words, hits, tries, byChance }) => (
          <li key={words}>
            {words} <strong>{`${hits} times in ${tries}`}</strong>.{' '}
            <span className={styles.chance}>Luck would give about {byChance}.</span>
          </li>
        ))}
      </ul>
    );
  }
  return (
    <p>
      In {countRounds(account.rounds)}, nothing the ogre counts stood clear of chance.{' '}
      {account.verdict === 'none'
        ? 'A faint habit needs a longer game to show.'
        : `Give it ${ENOUGH_ROUNDS} or more.`}
    </p>
  );
}

/** The habits that a finished game showed, and the way to another. */
export function AccountPanel({ account, onPlayAgain }: AccountPanelProps): ReactNode {
  const [titleId, bodyId] = [useId(), useId()];
  return (
    // Focus lands inside the group, which makes screen readers speak its name and description.
    <m.div
      role="group"
      aria-labelledby={titleId}
      aria-describedby={bodyId}
      className={styles.panel}
      {...RISE}
    >
      <h2 id={titleId} className={styles.title}>
        {TITLES[account.verdict]}
      </h2>
      <div id={bodyId}>{bodyOf(account)}</div>
      <div className={styles.ways}>
        <Button look="primary" takesFocus onPress={onPlayAgain}>
          Play again
        </Button>
      </div>
    </m.div>
  );
}
