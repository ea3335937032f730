import { useMemo } from 'react';
import { useReplace } from '../games/use-replace';
import { useVoice } from '../language/languages';
import { layoutOf } from '../state/layout';
import { readPreset } from '../state/pasted';
import { OWN, storedPlan } from '../state/plan';
import { presetById } from '../state/presets';
import { useStored } from '../state/storage';
import { DealForm } from './DealForm';
import { OwnPreset } from './OwnPreset';
import { PresetPicker } from './PresetPicker';

export function SetupPage() {
  const { words } = useVoice();
  const plan = useStored(storedPlan.get);
  const { open, question } = useReplace();
  const own = useMemo(() => readPreset(plan.ownPreset), [plan.ownPreset]);
  const preset = plan.preset === OWN ? own.preset : presetById(plan.preset);
  const form = { plan, onChange: storedPlan.set };
  return (
    <>
      <div className="toolbar">
        <h2>{words.tabs.setup}</h2>
      </div>
      <PresetPicker {...form} preset={preset} />
      {plan.preset === OWN && <OwnPreset {...form} reading={own} />}
      {preset && <DealForm {...form} layout={layoutOf(plan, preset)} onDeal={open} />}
      {question}
    </>
  );
}
