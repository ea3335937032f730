import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useVoice } from '../language/languages';

interface Props {
  readonly title: string;
  /** The words on the button that goes ahead. */
  readonly yes: string;
  readonly onYes: () => void;
  /** Called after either answer. */
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** Asks before a step. Cancel has the focus, so a key that is pressed twice does nothing. */
export function Question({ title, yes, onYes, onClose, children }: Props) {
  const { words } = useVoice();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const cancel = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    dialog.current?.showModal();
    cancel.current?.focus();
  }, []);

  function answer(isYes: boolean) {
    // Closing it gives the focus back to where it was, which taking it off the page would not.
    dialog.current?.close();
    onClose();
    if (isYes) onYes();
  }

  return (
    <dialog ref={dialog} className="card" aria-labelledby={id} onCancel={() => answer(false)}>
      <h2 id={id}>{title}</h2>
      {children}
      <div className="buttons">
        <button ref={cancel} onClick={() => answer(false)}>
          {words.cancel}
        </button>
        <button className="primary" onClick={() => answer(true)}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}
