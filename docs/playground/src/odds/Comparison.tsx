import type { Preset } from 'mafia-engine';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import { slotName } from '../setup/Additions';
import { barsOf } from './Charts';
import { keyOf, type Run } from './runs';

interface Props {
  readonly ruleset: Preset;
  readonly runs: readonly Run[];
  readonly current: Run | undefined;
}

/** Every lineup that was tried under this preset, with how its games ended. */
export function Comparison({ ruleset, runs, current }: Props) {
  const voice = useVoice();
  const { words, label, percent } = voice;
  const nameOf = (role: string) => label.role({ ruleset }, role);
  function rolesOf({ lineup, slots, given, spares }: Run): string {
    const fixed = Object.entries(lineup ?? {}).flatMap(([role, times]) => (times ? { name: nameOf(role), times } : []));
    const drawn = slots.map((slot) => ({ name: slotName(slot, ruleset, voice), times: slot.times }));
    const cards = [...fixed, ...drawn].map(({ name, times }) => `${name}\u00a0×${times}`).join(', ');
    const piles = Object.entries(spares).map(
      ([holder, pile]) => `${words.setup.spares.title(nameOf(holder))} (${pile.map(nameOf).join(', ')})`,
    );
    return [cards || words.odds.drawn, given.length > 0 && words.odds.given(given.map(nameOf).join(', ')), ...piles]
      .filter(Boolean)
      .join(' · ');
  }
  return (
    <Section title={words.odds.tried}>
      <ol className="runs">
        {runs.map((run) => {
          const { endings, personal } = barsOf(run, ruleset, voice);
          return (
            <li key={keyOf(run)} aria-current={run === current}>
              <p className="hint">
                {words.setup.sizes(run.size, run.size)} · {rolesOf(run)}
              </p>
              <p className="chips">
                {[...endings, ...personal].map(({ name, faction, rate }, index) => (
                  <span key={index} data-faction={faction}>
                    {name} <b>{percent(rate)}</b>
                  </span>
                ))}
              </p>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
