import { useState, type PointerEvent, type ReactNode } from 'react';
import { download } from '../../browser/download';
import { useStore } from '../../ui/useStore';
import { fileOf, momentOf } from '../moment';
import { explainClock } from '../status';
import { isInRoom } from '../clockControls';
import type { InspectorProps } from './Inspector';

interface ToolProps {
  children: string;
  /** The key that also works it, wherever the focus is. */
  shortcut?: string;
  isOff?: boolean;
  onPress: () => void;
}

/** A button that leaves the focus with the game, and works while another thumb holds a control. */
function Tool({ children, shortcut, isOff = false, onPress }: ToolProps): ReactNode {
  const press = (): void => (isOff ? undefined : onPress());
  // A browser makes no click of a second finger's tap.
  const tap = ({ isPrimary, pointerType }: PointerEvent): void =>
    pointerType === 'touch' && !isPrimary ? press() : undefined;
  return (
    <button
      type="button"
      aria-disabled={isOff}
      aria-keyshortcuts={shortcut}
      title={shortcut}
      onMouseDown={(event) => event.preventDefault()}
      onPointerUp={tap}
      onClick={press}
    >
      {children}
    </button>
  );
}

interface ToolbarProps extends Pick<
  InspectorProps,
  'app' | 'clockControls' | 'hasKeys' | 'onClose'
> {
  tick: number | undefined;
  isGameLarge: boolean;
  onResize: (isGameLarge: boolean) => void;
}

export function Toolbar(props: ToolbarProps): ReactNode {
  const { app, clockControls, tick, isGameLarge, onResize, onClose } = props;
  const isPaused = useStore(clockControls.isPaused);
  const hasKeys = useStore(props.hasKeys);
  const { scene, game } = useStore(app.state).context;
  const [saved, setSaved] = useState<{ scene: unknown; text: string }>();
  const isRemote = isInRoom(app);

  async function save(): Promise<string> {
    if (!game) return 'There is no game here to save.';
    const moment = momentOf(game);
    if (!moment) return 'This game is not recorded, so it has no moments to save.';
    try {
      const { name, text } = await fileOf(moment);
      download(name, text);
      return `Saved ${name}`;
    } catch (error) {
      return `Nothing was saved. ${(error as Error).message}`;
    }
  }

  return (
    <div className="toolbar">
      <div className="tools" role="group" aria-label="Clock">
        <Tool shortcut="F8" isOff={isRemote} onPress={() => clockControls.setPaused(!isPaused)}>
          {isPaused ? 'Run clock' : 'Pause clock'}
        </Tool>
        <Tool shortcut="F9" isOff={isRemote} onPress={clockControls.step}>
          Step
        </Tool>
        <Tool shortcut="Shift+F9" isOff={isRemote} onPress={clockControls.stepToChange}>
          Next change
        </Tool>
        <Tool
          isOff={isRemote}
          onPress={() => void save().then((text) => setSaved({ scene, text }))}
        >
          Save this moment
        </Tool>
        <Tool onPress={() => onResize(!isGameLarge)}>
          {isGameLarge ? 'Smaller game' : 'Larger game'}
        </Tool>
        <Tool onPress={onClose}>Close inspector</Tool>
      </div>
      <div className="status">
        <p className="tick" data-paused={isPaused}>
          {tick === undefined ? 'No tick' : `Tick ${tick}`}
          {isPaused && ', paused'}
        </p>
        <p>{explainClock(app)}</p>
        <p role="status" className="saved">
          {saved?.scene === scene && saved?.text}
        </p>
        <p className="keys">
          {hasKeys ? 'Keys are the inspector’s. Esc gives them back.' : 'Keys play the game.'}
        </p>
      </div>
    </div>
  );
}
