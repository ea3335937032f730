import { ActionBar } from '../controls/ActionBar';
import { Notice } from '../controls/Notice';
import { Prose } from '../controls/Prose';
import { useVoice } from '../language/languages';
import { Odds } from '../odds/Odds';
import { isDrawn, setupOf } from '../state/layout';
import { DISCLOSURES, OWN } from '../state/plan';
import { deal, type Save } from '../state/save';
import type { EditorProps } from './editor';
import { LineupEditor } from './LineupEditor';
import { PlayersEditor } from './PlayersEditor';
import { problemsOf } from './problems';
import { SpareCards } from './SpareCards';

// Not `randomUUID`, which a page served over plain HTTP lacks.
const randomSeed = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The players, the lineup and its odds, under a preset that is sound. */
export function DealForm({ onDeal, ...editor }: EditorProps & { onDeal: (save: Save) => void }) {
  const voice = useVoice();
  const { setup } = voice.words;
  const { plan, layout, onChange } = editor;
  const { errors, warnings } = problemsOf(plan, layout, voice);
  // Of a lineup that is not drawn, the possible ones are just that one.
  const disclosures = DISCLOSURES.filter((each) => isDrawn(layout) || each !== 'lineup');
  return (
    <div>
      <div className="columns setup">
        <PlayersEditor {...editor} />
        <div className="card panel">
          <LineupEditor key={plan.preset} {...editor} />
          <SpareCards {...editor} />
          <label className="field">
            {setup.disclose}
            <select
              value={disclosures.includes(plan.disclose) ? plan.disclose : 'possible'}
              onChange={({ target }) =>
                onChange({ ...plan, disclose: DISCLOSURES.find((each) => each === target.value) ?? 'nothing' })
              }
            >
              {disclosures.map((each) => (
                <option key={each} value={each}>
                  {setup.disclosures[each === 'possible' && !isDrawn(layout) ? 'lineup' : each]}
                </option>
              ))}
            </select>
          </label>
          {warnings && (
            <Notice role="note">
              <b>{setup.warnings}</b>
              <Prose text={warnings} />
            </Notice>
          )}
        </div>
        <Odds rules={plan.preset === OWN ? plan.ownPreset : plan.preset} layout={layout} isSound={!errors} />
      </div>
      <ActionBar>
        {errors && (
          <Notice>
            <b>{setup.errors}</b>
            <Prose text={errors} />
          </Notice>
        )}
        <button
          className="primary"
          disabled={Boolean(errors)}
          onClick={() => onDeal(deal({ ...setupOf(plan, layout), seed: randomSeed() }))}
        >
          {setup.start}
        </button>
      </ActionBar>
    </div>
  );
}
