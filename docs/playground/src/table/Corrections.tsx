import { Notice } from '../controls/Notice';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import { isEmpty } from '../state/errata';
import { Messages } from './News';
import type { Desk } from './use-desk';

/** What corrections have left the host to take back, and to tell. It stays until he says that he has. */
export function Corrections({ desk: { session, commit } }: { desk: Desk }) {
  const { correction } = useVoice().words;
  const { game, save } = session;
  if (isEmpty(save.errata)) return null;
  return (
    <Notice role="note">
      {(['retracted', 'untold'] as const).map(
        (kind) =>
          save.errata[kind].length > 0 && (
            <Section key={kind} title={correction[kind]}>
              <Messages game={game} deliveries={save.errata[kind]} />
            </Section>
          ),
      )}
      <button onClick={() => commit({ save: { ...save, errata: { retracted: [], untold: [] } } })}>
        {correction.told}
      </button>
    </Notice>
  );
}
