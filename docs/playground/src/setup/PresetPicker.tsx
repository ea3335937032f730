import { useVoice } from '../language/languages';
import { planFor } from '../state/plan';
import { PRESET_IDS, type PresetId, PRESETS, sizesOf } from '../state/presets';
import type { EditorProps } from './editor';

export function PresetPicker({ plan, onChange }: EditorProps) {
  const { words, label } = useVoice();

  function choose(preset: PresetId) {
    // The people stay, but their roles were the other preset's.
    const people = plan.chairs.map((chair) => ({ ...chair, role: undefined }));
    onChange(planFor(preset, people.length, people));
  }

  return (
    <div className="presets" role="radiogroup" aria-label={words.setup.preset}>
      {PRESET_IDS.map((id) => (
        <label key={id}>
          <input type="radio" name="preset" checked={id === plan.preset} onChange={() => choose(id)} />
          <b>{label.ruleset(PRESETS[id])}</b>
          <small>{words.setup.sizes(sizesOf(id).min, sizesOf(id).max)}</small>
        </label>
      ))}
    </div>
  );
}
