import { useEffect } from 'react';
import * as v from 'valibot';
import { Header, type Tab, TABS } from './Header';
import { browserLanguage, type Language, LanguageContext, LANGUAGES, VOICES } from './language/languages';
import { OddsPage } from './odds/OddsPage';
import { PlayerPage } from './player/PlayerPage';
import { SetupPage } from './setup/SetupPage';
import type { Save } from './state/session';
import { useStored } from './state/storage';
import { useSession } from './state/use-session';
import { TablePage } from './table/TablePage';

export function App() {
  const [language, setLanguage] = useStored('language', v.picklist(LANGUAGES), browserLanguage);
  const [tab, setTab] = useStored<Tab>('tab', v.picklist(TABS), () => 'table');
  const { session, dispatch, wasDamaged } = useSession(language);
  const { words } = VOICES[language];

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = words.title;
  }, [language, words]);

  function translate(to: Language) {
    setLanguage(to);
    // Unnamed seats take their names from the language.
    dispatch({ type: 'open', save: session.save, language: to });
  }

  function start(save: Save) {
    dispatch({ type: 'open', save, language });
    setTab('table');
    scrollTo(0, 0);
  }

  return (
    <LanguageContext value={language}>
      <Header tab={tab} onTab={setTab} onLanguage={translate} />
      <main>
        {wasDamaged && (
          <p className="notice" role="alert">
            {words.damaged}
          </p>
        )}
        {tab === 'table' && <TablePage session={session} dispatch={dispatch} />}
        {tab === 'player' && <PlayerPage game={session.game} />}
        {tab === 'odds' && <OddsPage session={session} />}
        {tab === 'setup' && <SetupPage onStart={start} />}
      </main>
    </LanguageContext>
  );
}
