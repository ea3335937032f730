import { type ReactNode, useState } from 'react';
import { useVoice } from '../language/languages';

interface Props {
  readonly title: string;
  readonly onAdd: (value: string) => void;
  /** The options. */
  readonly children: ReactNode;
}

/** A menu of things to add. It waits for its button, since the arrow keys pick each option on their way. */
export function Adder({ title, onAdd, children }: Props) {
  const { add } = useVoice().words.setup;
  const [value, setValue] = useState('');

  function submit() {
    if (value !== '') onAdd(value);
    setValue('');
  }

  return (
    <div className="adder">
      <select
        aria-label={title}
        data-empty={value === ''}
        value={value}
        onChange={({ target }) => setValue(target.value)}
      >
        <option value="">{title}</option>
        {children}
      </select>
      <button aria-label={`${add}: ${title}`} aria-disabled={value === ''} onClick={submit}>
        {add}
      </button>
    </div>
  );
}
