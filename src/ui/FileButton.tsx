import { useRef, type ChangeEvent, type ReactNode } from 'react';
import { Button } from './Button';

export interface FileButtonProps {
  children: string;
  onChoose: (file: File) => void;
}

/** Opens the system's file picker. It filters nothing, because mail and chat rename files. */
export function FileButton({ children, onChoose }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Otherwise choosing the same file again would not count as a change.
    target.value = '';
    if (file) onChoose(file);
  }

  return (
    <>
      <Button onPress={() => input.current?.click()}>{children}</Button>
      <input ref={input} type="file" aria-label={children} hidden inert onChange={choose} />
    </>
  );
}
