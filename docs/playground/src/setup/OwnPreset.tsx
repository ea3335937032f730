import { Notice } from '../controls/Notice';
import { Prose } from '../controls/Prose';
import { useVoice } from '../language/languages';
import { type Pasted, treeOf } from '../state/pasted';
import type { Plan } from '../state/plan';
import { presetById, RULE_SETS, SET_UPS } from '../state/presets';
import { lineAt, placeOf } from './places';

interface Props {
  readonly plan: Plan;
  readonly reading: Pasted;
  readonly onChange: (plan: Plan) => void;
}

/** Takes a preset as JSON, and says what is wrong with it. */
export function OwnPreset({ plan, reading: { syntax, errors }, onChange }: Props) {
  const voice = useVoice();
  const { words, label, narrator } = voice;
  const { own } = words.setup;
  const isEmpty = plan.ownPreset.trim() === '';
  const write = (ownPreset: string) => onChange({ ...plan, ownPreset });
  const tree = errors.length > 0 && treeOf(plan.ownPreset);
  const placed = errors.map((each) =>
    tree ? { ...each, path: placeOf(each.path, plan.ownPreset, tree, voice) } : each,
  );
  const faults = syntax
    ? `${own.line(lineAt(plan.ownPreset, syntax.offset))}: ${own.syntax[syntax.fault] ?? own.unexpected}`
    : narrator.problems(null, placed);
  return (
    <div className="card pasting">
      <textarea
        className="code"
        aria-label={own.json}
        placeholder={own.json}
        rows={10}
        spellCheck={false}
        value={plan.ownPreset}
        onChange={({ target }) => write(target.value)}
      />
      {isEmpty && (
        <select
          aria-label={own.copy}
          value=""
          onChange={({ target }) => write(JSON.stringify(presetById(target.value), null, 2))}
        >
          <option value="">{own.copy}</option>
          {[...RULE_SETS, ...SET_UPS].map((preset) => (
            <option key={preset.id} value={preset.id}>
              {label.named(preset)}
            </option>
          ))}
        </select>
      )}
      {!isEmpty && faults && (
        <Notice>
          <b>{syntax ? own.notJson : own.unsound}</b>
          <Prose text={faults} />
        </Notice>
      )}
    </div>
  );
}
