import { useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'wouter';
import { Notice } from './controls/Notice';
import { GamesPage } from './games/GamesPage';
import { StorageNotices } from './games/StorageNotices';
import { Header, TABS } from './Header';
import { useVoice } from './language/languages';
import { PlayerPage } from './player/PlayerPage';
import { SetupPage } from './setup/SetupPage';
import { table } from './state/games';
import { useStored } from './state/storage';
import { TablePage } from './table/TablePage';

const PAGES = { table: TablePage, player: PlayerPage, setup: SetupPage, games: GamesPage };

export function App() {
  const { words, language } = useVoice();
  const [location] = useLocation();
  // While the phone goes round, no address leads to the host's pages, in this tab or in any other.
  const isPassed = useStored(table.get).holder !== null;
  const tab = isPassed ? 'player' : (TABS.find((each) => location.split('/')[1] === each) ?? 'table');
  const Page = PAGES[tab];

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = words.title;
  }, [language, words]);

  return (
    <>
      <Header tab={isPassed ? undefined : tab} />
      <main>
        <StorageNotices isShown={!isPassed} />
        <ErrorBoundary fallback={<Notice>{words.broken}</Notice>} resetKeys={[location]}>
          <Page />
        </ErrorBoundary>
      </main>
    </>
  );
}
