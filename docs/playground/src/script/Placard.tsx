import { useEffect, useRef } from 'react';
import { Prose } from '../controls/Prose';
import { useVoice } from '../language/languages';

interface Props {
  readonly hearers: string;
  readonly text: string;
  readonly onClose: () => void;
}

/** An answer that fills the screen, so that the host can turn the phone to a player and show him nothing else. */
export function Placard({ hearers, text, onClose }: Props) {
  const { words } = useVoice();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="placard" aria-label={hearers} onClose={onClose}>
      <h2>{hearers}</h2>
      <div>
        <Prose text={text} />
      </div>
      <button onClick={() => dialog.current?.close()}>{words.script.hide}</button>
    </dialog>
  );
}
