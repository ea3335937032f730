import type { Game, GameRecord } from 'mafia-engine';
import { useMemo } from 'react';
import { useVoice } from '../language/languages';
import type { Refusal } from './attempts';
import { type Chapter, chaptersOf } from './chapters';
import { table } from './games';
import { withStockPeople } from './people';
import type { Save } from './save';
import { useStored } from './storage';

/** A save, played through. */
export interface Session {
  readonly save: Save;
  /** The save's record, with a name for every seat. */
  readonly record: GameRecord;
  readonly game: Game;
  readonly chapters: readonly Chapter[];
}

/** What a step of the host's comes to. */
export interface Change {
  readonly save: Save;
  /** Why it was not made. */
  readonly refusal?: Refusal;
  /** For a correction: the later moves that it cuts out. */
  readonly dropped?: readonly Refusal[];
}

export function useSession(): Session {
  const { language } = useVoice();
  const save = useStored(table.get);
  const { setup, commands } = save;
  const record = useMemo(() => ({ setup: withStockPeople(setup, language), commands }), [setup, commands, language]);
  const chapters = useMemo(() => chaptersOf(record), [record]);
  const game = chapters.at(-1)?.last;
  if (!game) throw new Error('A game has at least one stage.');
  return { save, record, game, chapters };
}
