import { checkSetup } from 'mafia-engine';
import { useVoice } from '../language/languages';
import { EXAMPLE } from '../state/example';
import { planFor, planSchema, setupOf } from '../state/plan';
import { PRESETS } from '../state/presets';
import type { Save } from '../state/session';
import { useStored } from '../state/storage';
import { LineupEditor } from './LineupEditor';
import { PlayersEditor } from './PlayersEditor';
import { PresetPicker } from './PresetPicker';
import { Problems } from './Problems';

// Not `randomUUID`, which a page served over plain HTTP lacks.
const randomSeed = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function SetupPage({ onStart }: { onStart: (save: Save) => void }) {
  const { words, language } = useVoice();
  const [plan, setPlan] = useStored('plan', planSchema, () => planFor('santa', 12));
  const { errors, warnings } = checkSetup(setupOf(plan, language));
  return (
    <>
      <div className="toolbar">
        <h2>{words.tabs.setup}</h2>
        <button onClick={() => onStart(EXAMPLE)}>{words.example.open}</button>
      </div>
      <PresetPicker plan={plan} onChange={setPlan} />
      <div className="columns even">
        <PlayersEditor plan={plan} onChange={setPlan} />
        <div className="card panel">
          <LineupEditor plan={plan} onChange={setPlan} />
          <Problems title={words.setup.warnings} role="note" ruleset={PRESETS[plan.preset]} problems={warnings} />
          <div className="actions">
            <Problems title={words.setup.errors} role="alert" ruleset={PRESETS[plan.preset]} problems={errors} />
            <span className="hint">{words.setup.replaces}</span>
            <button
              className="primary"
              disabled={errors.length > 0}
              onClick={() => onStart({ plan, seed: randomSeed(), steps: [] })}
            >
              {words.setup.start}
            </button>
          </div>
        </div>
      </div>
    </>
  );
}
