import { type Game, LIMITS } from 'mafia-engine';
import { useVoice } from '../language/languages';
import { namedOptionsOf, type Offer } from './menu';

export function Options({ game, offer }: { game: Game; offer: Offer }) {
  return namedOptionsOf(game, offer, useVoice())?.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

interface Props {
  readonly game: Game;
  readonly offer: Offer;
  /** The name of the ability's menu. */
  readonly name: string;
  readonly value: string | undefined;
  readonly onChange: (value: string) => void;
}

/** What an action takes besides its targets: an option, a role or a text. */
export function Argument({ game, offer, name, value = '', onChange }: Props) {
  const { words } = useVoice();
  const { kind = 'text' } = offer.argument ?? {};
  const field = {
    'aria-label': `${name}, ${words.argument[kind]}`,
    value,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  if (kind === 'text')
    return <input {...field} placeholder={words.argument.text} maxLength={LIMITS.text} autoComplete="off" />;
  return (
    <select {...field} data-empty={value === ''}>
      {value === '' && <option value="">{words.argument[kind]}</option>}
      <Options game={game} offer={offer} />
    </select>
  );
}
