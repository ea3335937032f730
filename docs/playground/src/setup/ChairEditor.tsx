import { LIMITS, type Ruleset } from 'mafia-engine';
import type { ClipboardEvent } from 'react';
import { useVoice } from '../language/languages';
import { stockPerson } from '../language/stock-people';
import { GENDERS, isNamed, type Person } from '../state/people';
import { namesIn } from './names';

interface Props {
  readonly ruleset: Ruleset;
  readonly index: number;
  readonly person: Person;
  readonly role: string | undefined;
  readonly onPerson: (person: Person) => void;
  readonly onRole: (role: string) => void;
  /** Takes several names that were pasted into this seat. */
  readonly onList: (names: string[]) => void;
}

export function ChairEditor({ ruleset, index, person, role, onPerson, onRole, onList }: Props) {
  const { words, label, language } = useVoice();
  const { setup } = words;
  const stock = stockPerson(index, language);
  const seat = index + 1;

  function paste(event: ClipboardEvent) {
    const text = event.clipboardData.getData('text').trim();
    const names = namesIn(text);
    // One comma may be part of a name.
    if (names.length < (/^[^\n\d]*,/.test(text) ? 3 : 2)) return;
    event.preventDefault();
    onList(names);
  }

  return (
    <li data-faction={ruleset.roles.find(({ id }) => id === role)?.faction}>
      <span className="token">{seat}</span>
      <input
        aria-label={setup.name(seat)}
        placeholder={stock.name}
        maxLength={LIMITS.name}
        autoComplete="off"
        onPaste={paste}
        value={person.name}
        onChange={({ target }) => onPerson({ ...person, name: target.value })}
      />
      <select
        aria-label={setup.gender(seat)}
        disabled={!isNamed(person)}
        value={(isNamed(person) ? person : stock).gender ?? ''}
        onChange={({ target }) => onPerson({ ...person, gender: GENDERS.find((each) => each === target.value) })}
      >
        <option value="">{setup.genders.none}</option>
        {GENDERS.map((gender) => (
          <option key={gender} value={gender}>
            {setup.genders[gender]}
          </option>
        ))}
      </select>
      <select
        aria-label={setup.role(seat)}
        value={role ?? ''}
        data-empty={!role}
        onChange={({ target }) => onRole(target.value)}
      >
        <option value="">{setup.dealt}</option>
        {ruleset.roles.map(({ id }) => (
          <option key={id} value={id}>
            {label.role({ ruleset }, id)}
          </option>
        ))}
      </select>
    </li>
  );
}
