import { useState, type ReactNode } from 'react';
import type { App } from '../../app/createApp';
import type { Store } from '../../engine/store';
import { useStore } from '../../ui/useStore';
import type { ClockControls } from '../clockControls';
import type { Watch } from '../watch';
import { ChartPane } from './ChartPane';
import { ContextTree } from './ContextTree';
import { EventList } from './EventList';
import { GameFrame } from './GameFrame';
import styles from './inspector.css?inline';
import { SubjectList } from './SubjectList';
import { Toolbar } from './Toolbar';

export interface InspectorProps {
  app: App;
  game: HTMLElement;
  watch: Watch;
  clockControls: ClockControls;
  hasKeys: Store<boolean>;
  onClose: () => void;
}

/** A small screen shows one of these at a time. */
const PANES = ['Chart', 'Events', 'Context'] as const;

export function Inspector({ game, watch, ...controls }: InspectorProps): ReactNode {
  const { subjects, entries, tick } = useStore(watch);
  const [chosen, choose] = useState<string>();
  const [pane, showPane] = useState<(typeof PANES)[number]>('Chart');
  const [isGameLarge, setGameLarge] = useState(false);
  const pinned = subjects.find(({ name }) => name === chosen);
  const subject = pinned ?? subjects.findLast(({ guard }) => !guard);

  return (
    // It can take the focus, so that a click between its controls also takes the keys.
    <aside
      tabIndex={-1}
      aria-label="Inspector"
      className="inspector"
      data-pane={pane}
      data-large={isGameLarge}
    >
      <style>{styles}</style>
      <GameFrame game={game} isLarge={isGameLarge} guard={subject?.guard} />
      <Toolbar {...controls} tick={tick} isGameLarge={isGameLarge} onResize={setGameLarge} />
      <div className="tabs" role="group" aria-label="Panes">
        {PANES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === pane}
            onClick={() => showPane(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {subject && (
        <>
          <SubjectList
            subjects={subjects}
            shown={subject.name}
            isPinned={!!pinned}
            onChoose={choose}
          />
          <ChartPane subject={subject} lastChanges={watch.lastChanges(subject.name)} />
          <EventList entries={entries} onClear={watch.clearEvents} />
          <ContextTree key={subject.name} name={subject.name} context={subject.context} />
        </>
      )}
    </aside>
  );
}
