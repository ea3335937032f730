import { LIMITS, type Ruleset } from 'mafia-engine';
import { useVoice } from '../language/languages';
import { stockPerson } from '../language/stock-people';
import { type Chair, GENDERS, isNamed } from '../state/plan';

interface Props {
  readonly ruleset: Ruleset;
  readonly index: number;
  readonly chair: Chair;
  readonly onChange: (chair: Chair) => void;
}

export function ChairEditor({ ruleset, index, chair, onChange }: Props) {
  const { words, label, language } = useVoice();
  const { setup } = words;
  const stock = stockPerson(index, language);
  const seat = index + 1;
  return (
    <li data-faction={ruleset.roles.find(({ id }) => id === chair.role)?.faction}>
      <span className="token">{seat}</span>
      <input
        aria-label={setup.name(seat)}
        placeholder={stock.name}
        maxLength={LIMITS.name}
        autoComplete="off"
        value={chair.name}
        onChange={({ target }) => onChange({ ...chair, name: target.value })}
      />
      <select
        aria-label={setup.gender(seat)}
        disabled={!isNamed(chair)}
        value={(isNamed(chair) ? chair : stock).gender ?? ''}
        onChange={({ target }) => onChange({ ...chair, gender: GENDERS.find((each) => each === target.value) })}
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
        value={chair.role ?? ''}
        data-empty={!chair.role}
        onChange={({ target }) => onChange({ ...chair, role: target.value || undefined })}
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
