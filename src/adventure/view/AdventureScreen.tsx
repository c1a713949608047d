import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import type { SnapshotFrom } from 'xstate';
import { tuneOf } from '../../engine/tunes';
import { MatchScreen } from '../../modes/duel/view/MatchScreen';
import { DefenceScreen } from '../../modes/invaders/view/DefenceScreen';
import { SneakScreen } from '../../modes/sneak/view/SneakScreen';
import { WagerTable } from '../../modes/wager/view/WagerTable';
import { Curtain } from '../../ui/signs/Curtain';
import { useMusic } from '../../ui/host';
import type { AdventureActor, adventureMachine } from '../model/adventureMachine';
import { chapterOf } from '../model/chapters';
import { Asking, Fallen } from './Interludes';
import { Reward } from './Reward';

type Snapshot = SnapshotFrom<typeof adventureMachine>;

function beatIn(snapshot: Snapshot, send: AdventureActor['send']): ReactNode {
  const { journey, replaces } = snapshot.context;
  const { sneak, defence, match, hud } = snapshot.children;
  if (sneak)
    return (
      <SneakScreen
        actor={sneak}
        renderGambler={(visit, costume) => <WagerTable actor={visit} costume={costume} />}
      />
    );
  if (defence) return <DefenceScreen actor={defence} />;
  if (match) return <MatchScreen actor={match} />;
  if (hud)
    return (
      <Reward journey={journey} hud={hud} onChoose={(perk) => send({ type: 'choose', perk })} />
    );
  if (snapshot.matches('fallen'))
    return <Fallen journey={journey} onRise={() => send({ type: 'rise' })} />;
  if (!replaces || !snapshot.matches('asking')) return null;
  return (
    <Asking
      saved={replaces}
      onKeep={() => send({ type: 'keep' })}
      onReplace={() => send({ type: 'replace' })}
    />
  );
}

/** The seconds that pass within a beat change nothing on this screen. */
const isSameBeat = (a: Snapshot, b: Snapshot): boolean => a.matches(b.value);

export function AdventureScreen({ actor }: { actor: AdventureActor }): ReactNode {
  const now = useSelector(actor, (snapshot) => snapshot, isSameBeat);
  const isChanging = now.matches('changing') || now.matches('dawn');
  // A finished beat stays on screen while the curtain closes over it.
  const [shown, show] = useState(now);
  if (!isChanging && shown !== now) show(now);
  const { journey } = shown.context;
  useMusic(tuneOf(chapterOf(journey).place));

  return (
    <>
      <div key={`${journey.seed} ${journey.step}`} inert={isChanging} data-beat={journey.beat}>
        {beatIn(shown, actor.send)}
      </div>
      <Curtain closed={isChanging} />
    </>
  );
}
