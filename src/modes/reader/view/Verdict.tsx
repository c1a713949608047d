import type { ReactNode } from 'react';
import { judge, type Throws } from '../../../rules/janken';
import { Banner } from '../../../ui/signs/Banner';
import { VERDICTS } from '../../../ui/signs/verdicts';
import { describeLead } from '../model/lines';

export interface VerdictProps {
  /** The round being judged, if one is. */
  round: Throws | undefined;
  lead: number;
}

const BANNER_Y = 156;

/** The sign over the stage. Screen readers also get the hands and the lead. */
export function Verdict({ round, lead }: VerdictProps): ReactNode {
  return (
    <div role="status" aria-live="polite">
      {round && (
        <>
          <Banner y={BANNER_Y} {...VERDICTS[judge(round)]} />
          <span className="visually-hidden">
            {`Your ${round.player}, the ogre's ${round.opponent}. ${describeLead(lead)}.`}
          </span>
        </>
      )}
    </div>
  );
}
