import { useState, type ComponentProps, type ReactNode } from 'react';
import { inSlices } from '../../browser/slices';
import type { Launcher } from '../../launcher/launcher';
import type { OpenedReplay } from '../../replay/open';
import { withAssistsOf } from '../../rules/assists';
import type { Settings } from '../../saves/settings';
import { GhostContext } from '../../world/view/ghost';
import { useApp } from '../appContext';
import { prepareLaunch, type Launch } from '../game/launch';
import type { ModeScene } from '../scene';
import { Target } from './Target';

/** A screen is given only a view, so the session that is on screen comes from the app. */
function LiveTarget({ opened }: { opened: OpenedReplay }): ReactNode {
  const { actor } = useApp();
  const [game] = useState(() => actor.getSnapshot().context.game);
  return game && <Target opened={opened} session={game.session} />;
}

/** The checkpoint that a challenger starts from. Some games must be played through to know it. */
async function startOf({ rules, scan, input }: OpenedReplay): Promise<unknown> {
  if (rules.dealsAfresh) return undefined;
  if (!rules.challenge) return input.resume;
  await inSlices((hasTime) => {
    scan.work(hasTime);
    return scan.verdict() !== undefined;
  });
  const played = scan.session();
  return played ? rules.challenge(input.resume, played.snapshot) : input.resume;
}

/** The replay's own game, to be played from its start. */
export async function challenge(
  opened: OpenedReplay,
  scene: ModeScene,
  settings: Settings,
): Promise<Launch> {
  const { launcher: plain, input, scan, isResumed, isCustom } = opened;
  const launcher: Launcher = {
    ...plain,
    // The challenger's own assists apply, whichever the replay had.
    setup: () => withAssistsOf(plain.setup(settings), input.setup),
    Screen: (props: ComponentProps<Launcher['Screen']>): ReactNode => (
      <GhostContext value={scan.ghost}>
        <plain.Screen {...props} />
        <LiveTarget opened={opened} />
      </GhostContext>
    ),
    // A stranger's setup or head start must not become the player's best result.
    ...((isResumed || isCustom) && { score: () => ({ name: scene.name, value: 0 }) }),
  };
  const launch = prepareLaunch(launcher, { ...scene, seed: input.seed }, settings, () => 0);
  return { ...launch, input: { ...input, resume: await startOf(opened), ...launch.input } };
}
