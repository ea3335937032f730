import { useState } from 'react';
import { Fold } from '../controls/Fold';
import { Notice } from '../controls/Notice';
import { useVoice } from '../language/languages';
import { isNamed, type Person } from '../state/people';
import { withGiven, withItem } from '../state/plan';
import { sizesOf } from '../state/presets';
import { ChairEditor } from './ChairEditor';
import type { EditorProps } from './editor';
import { namesIn } from './names';

const NOBODY: Person = { name: '' };

export function PlayersEditor({ plan, layout: { key, preset, size, given }, onChange }: EditorProps) {
  const { setup } = useVoice().words;
  const [list, setList] = useState('');
  const { people } = plan;
  const { min, max } = sizesOf(preset);
  const listed = namesIn(list);
  const standing = people.slice(size).filter(isNamed);

  /** Seats these people from one seat on. Whoever had a seat keeps his pronoun, and gives up that seat. */
  function seat(names: readonly string[], from: number) {
    const newcomers = names.map((name) => people.find((person) => person.name === name) ?? { name });
    const others = from === 0 ? [] : people.map((person) => (newcomers.includes(person) ? NOBODY : person));
    const seated = withItem(others, from, NOBODY, NOBODY).toSpliced(from, names.length, ...newcomers);
    onChange({ ...plan, people: seated, size: from === 0 ? names.length : Math.max(size, from + names.length) });
  }

  return (
    <div className="card">
      <div className="card-head">
        <h2>{setup.players}</h2>
        <select
          aria-label={setup.size}
          value={size}
          onChange={({ target }) => onChange({ ...plan, size: Number(target.value) })}
        >
          {Array.from({ length: max - min + 1 }, (_, index) => (
            <option key={index}>{min + index}</option>
          ))}
        </select>
      </div>
      <Fold title={setup.list.title} className="pasting">
        <textarea
          aria-label={setup.list.title}
          placeholder={setup.list.hint}
          rows={5}
          value={list}
          onChange={({ target }) => setList(target.value)}
        />
        <button disabled={listed.length === 0} onClick={() => seat(listed, 0)}>
          {setup.list.seat(listed.length)}
        </button>
      </Fold>
      <ol className="chairs">
        {given.map((role, index) => (
          <ChairEditor
            key={index}
            ruleset={preset}
            index={index}
            person={people[index] ?? NOBODY}
            role={role}
            onPerson={(person) => onChange({ ...plan, people: withItem(people, index, person, NOBODY) })}
            onRole={(changed) => onChange(withGiven(plan, key, index, changed))}
            onList={(names) => seat(names, index)}
          />
        ))}
      </ol>
      {standing.length > 0 && (
        <Notice role="note">{setup.standing(standing.map(({ name }) => name).join(', '))}</Notice>
      )}
    </div>
  );
}
