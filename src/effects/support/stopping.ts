// What `block`, `hide` and `redirect` share.
import * as v from 'valibot';
import type { Interference } from '../../model/hooks';
import { type Purpose, PURPOSES } from '../../model/meaning';
import type { Ability } from '../../model/ruleset';
import { flag } from '../../model/schemas/common';
import { sentences, type Words } from '../../model/words';
import * as en from '../language/english';
import * as ru from '../language/russian';
import { anyOf } from '../language/schema';
import { type AnyOf, listOf } from '../language/terms';
import { optionsOf } from './define';

/** Options of {@link block} and {@link hide}. */
export interface StopOptions {
  /** The actions that go through all the same: those for a purpose, a team's, or those that pierce. */
  readonly except?: AnyOf<Purpose | 'team' | 'piercing'>;
  /** An action that it stops is still seen to visit. */
  readonly visited?: boolean;
}

export const exceptions = anyOf(v.picklist([...PURPOSES, 'team', 'piercing']));

export const stopOptions = optionsOf<StopOptions>({ except: exceptions, visited: flag });

export function isExcepted({ except }: StopOptions, { team, pierces }: Ability, purposes: readonly Purpose[]): boolean {
  return listOf(except).some((each) =>
    each === 'team' ? team : each === 'piercing' ? pierces : purposes.includes(each),
  );
}

export function stopping(actions: Interference['actions'], options: StopOptions): Interference[] {
  const { except, visited = false } = options;
  const ignores: Interference['ignores'] = (ability, purposes) => isExcepted(options, ability, purposes);
  return [{ actions, visited, ...(except !== undefined && { ignores }) }];
}

export function englishLimits({ except, visited }: StopOptions, w: Words, verb = 'stop'): string {
  const names = { ...en.PURPOSES, team: 'a team’s action', piercing: 'an attack that pierces' };
  return sentences(
    except !== undefined && `It does not ${verb} ${w.either(listOf(except).map((each) => names[each]))}.`,
    visited && 'Whoever is stopped is still seen to visit.',
  );
}

export function russianLimits({ except, visited }: StopOptions, w: Words): string {
  const names = { ...ru.PURPOSES, team: 'ход команды', piercing: 'пробивной удар' };
  return sentences(
    except !== undefined && `Исключение — ${w.list(listOf(except).map((each) => names[each]))}.`,
    visited && 'Сам визит при этом заметен.',
  );
}
