import { useVoice } from '../language/languages';
import { planFor } from '../state/plan';
import { PRESETS, sizesOf } from '../state/presets';
import { ChairEditor } from './ChairEditor';
import type { EditorProps } from './editor';

export function PlayersEditor({ plan, onChange }: EditorProps) {
  const { setup } = useVoice().words;
  const { preset, chairs } = plan;
  const { min, max } = sizesOf(preset);
  return (
    <div className="card">
      <div className="card-head">
        <h2>{setup.players}</h2>
        <select
          aria-label={setup.size}
          value={chairs.length}
          onChange={({ target }) => onChange(planFor(preset, Number(target.value), chairs))}
        >
          {Array.from({ length: max - min + 1 }, (_, index) => (
            <option key={index}>{min + index}</option>
          ))}
        </select>
      </div>
      <ol className="chairs">
        {chairs.map((chair, index) => (
          <ChairEditor
            key={index}
            ruleset={PRESETS[preset]}
            index={index}
            chair={chair}
            onChange={(changed) => onChange({ ...plan, chairs: chairs.with(index, changed) })}
          />
        ))}
      </ol>
    </div>
  );
}
