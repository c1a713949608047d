import { memo, type ReactNode } from 'react';
import { MOST_ALERT } from '../../../../rules/alert';
import { HudPouches } from '../../../../ui/pouch/HudPouches';
import { useStore } from '../../../../ui/useStore';
import type { ViewProps } from '../selectors';
import { AlertMeter } from './AlertMeter';

/** The pouches and the alert, beside the HUD of a street that is played with a pouch. */
export const KitStatus = memo(function KitStatus({ view }: ViewProps): ReactNode {
  const pouch = useStore(view, ({ run }) => run.kit?.pouch);
  const alert = useStore(view, ({ run }) => run.kit?.alert ?? 0);
  const posts = useStore(view, ({ run }) => run.district.posts);
  const name = useStore(view, ({ run }) => run.hunt?.rival.plan.look);
  const rivalPouch = useStore(view, ({ run }) => run.hunt?.rival.pouch);
  if (!pouch) return null;
  return (
    <>
      <HudPouches pouch={pouch} rival={name && rivalPouch && { name, pouch: rivalPouch }} />
      <AlertMeter
        level={alert}
        most={MOST_ALERT}
        wakes={posts.some(({ wakes }) => wakes === alert)}
      />
    </>
  );
});
