import type { Settings } from '../../../saves/settings';
import { useStore } from '../../../ui/useStore';
import { useApp } from '../../appContext';

export function useSettings(): [Settings, (changes: Partial<Settings>) => void] {
  const { settings } = useApp();
  return [
    useStore(settings),
    (changes) => settings.update((current) => ({ ...current, ...changes })),
  ];
}
