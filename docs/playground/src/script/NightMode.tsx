import { useVoice } from '../language/languages';
import { useStored } from '../state/storage';
import { NIGHT_MODES, nightMode } from './mode';

export function NightMode() {
  const { modes, mode: title } = useVoice().words.script;
  const chosen = useStored(nightMode.get);
  return (
    <div className="chips" role="group" aria-label={title}>
      {NIGHT_MODES.map((mode) => (
        <button key={mode} aria-pressed={mode === chosen} onClick={() => nightMode.set(mode)}>
          {modes[mode]}
        </button>
      ))}
    </div>
  );
}
