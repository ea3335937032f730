import { Icon } from './controls/Icon';
import { type Language, LANGUAGES, useVoice, VOICES } from './language/languages';

export const TABS = ['table', 'player', 'odds', 'setup'] as const;

export type Tab = (typeof TABS)[number];

interface Props {
  readonly tab: Tab;
  readonly onTab: (tab: Tab) => void;
  readonly onLanguage: (language: Language) => void;
}

export function Header({ tab, onTab, onLanguage }: Props) {
  const { words, language } = useVoice();
  return (
    <header className="masthead">
      <h1>
        <Icon name="night" />
        mafia-engine <small>{words.tagline}</small>
      </h1>
      <nav aria-label={words.sections}>
        {TABS.map((each) => (
          <button key={each} aria-current={each === tab && 'page'} onClick={() => onTab(each)}>
            {words.tabs[each]}
          </button>
        ))}
      </nav>
      <div className="languages" role="group" aria-label={words.language}>
        {LANGUAGES.map((each) => (
          <button
            key={each}
            lang={each}
            aria-label={VOICES[each].name}
            aria-pressed={each === language}
            onClick={() => onLanguage(each)}
          >
            {VOICES[each].name.slice(0, 3)}
          </button>
        ))}
      </div>
    </header>
  );
}
