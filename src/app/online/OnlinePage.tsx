import { useEffect, useState, type ReactNode } from 'react';
import { updateAndReload } from '../../browser/update';
import { network } from '../../online/client/network';
import type { Destination, VisitStatus } from '../../online/client/visit';
import type { Trouble } from '../../online/model/connectionMachine';
import { RoomMenu } from '../../online/view/RoomMenu';
import { useApp } from '../appContext';
import { MenuPage } from '../scenes/MenuPage';
import { roomsOf } from './rooms';

export function OnlinePage(): ReactNode {
  const rooms = roomsOf(useApp());
  const [outage, setOutage] = useState<Trouble>();
  const [status, setStatus] = useState<VisitStatus>();
  const isConnecting = status !== undefined && status.is !== 'closed' && status.is !== 'left';

  function retry(): void {
    setOutage(undefined);
    void network.probe().then(setOutage);
  }

  useEffect(() => {
    const probe = (): void => void network.probe().then(setOutage);
    probe();
    window.addEventListener('online', probe);
    return () => window.removeEventListener('online', probe);
  }, []);

  function enter(destination: Destination): void {
    const visit = rooms.enter(destination);
    function follow(): void {
      const now = visit.status.get();
      setStatus(now);
      if (now.is === 'closed' && now.why === 'version') setOutage(now.why);
    }
    visit.status.subscribe(follow);
    follow();
  }

  return (
    <MenuPage title="Play with friends" focusesReturn={outage === 'static'}>
      <RoomMenu
        outage={outage}
        refusal={status?.is === 'closed' ? status.why : undefined}
        isConnecting={isConnecting}
        onEnter={enter}
        onRetry={retry}
        onUpdate={() => void updateAndReload()}
      />
    </MenuPage>
  );
}
