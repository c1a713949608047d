import type { Settings } from '../../../saves/settings';
import { useApp, useStored } from '../../appContext';

export function useSettings(): [Settings, (changes: Partial<Settings>) => void] {
  const { settings } = useApp();
  return [
    useStored(settings),
    (changes) => settings.update((current) => ({ ...current, ...changes })),
  ];
}
