// Tags, groups, likenesses, abilities and kinds of attack that a rule asks about, and nothing in the preset supplies.
import { listOf, partsOf } from '../../effects/language/terms';
import { ofType, type Risk } from '../../facts/risks';
import type { Rulebook } from '../../facts/rulebook';
import { nearest, type Problem, quote } from '../../model/errors';
import { mentionsIn } from '../../model/form';
import { pathOf } from './paths';

type Words = Record<'tag' | 'group' | 'role' | 'ability' | 'kind of attack', readonly (string | undefined)[]>;

function supplied({ ruleset, risks }: Rulebook): Words {
  const { roles } = ruleset.data;
  const abilities = [
    ...ruleset.roles.flatMap((role) => role.abilities),
    ...ofType(risks, 'grant').map(({ may }) => may.ability),
  ];
  return {
    tag: [...roles.flatMap(({ tags = [] }) => tags), ...ofType(risks, 'tag').map(({ may }) => may.tag)],
    group: [...roles.map(({ circle }) => circle), ...ofType(risks, 'join').map(({ may }) => may.group)],
    role: roles.flatMap(({ id, like }) => [id, like]),
    ability: abilities.map(({ id }) => id),
    'kind of attack': ofType(risks, 'attack', 'kill').map(({ may, origin }) => may.kind ?? (origin?.team && 'team')),
  };
}

function asked({ form, may }: Risk): Words {
  const { terms, abilities = [], kinds = [] } = mentionsIn(form);
  const parts = partsOf(terms);
  return {
    tag: [...parts.flatMap(({ tag, myTag }) => [...listOf(tag), myTag]), may.type === 'untag' ? may.tag : undefined],
    group: parts.flatMap(({ group }) => listOf(group)),
    role: parts.flatMap(({ like }) => listOf(like)),
    ability: abilities,
    'kind of attack': [...kinds, ...parts.flatMap(({ kind }) => listOf(kind))],
  };
}

export function unknownWords(book: Rulebook): Problem[] {
  // An effect that does not say what it may do could supply any.
  if (ofType(book.risks, 'anything').length > 0) return [];
  const known = Object.entries(supplied(book)).map(
    ([kind, words]) => [kind as keyof Words, new Set(words.flatMap((word) => word ?? []))] as const,
  );
  return book.risks.flatMap((risk) => {
    const wanted = asked(risk);
    return known.flatMap(([kind, words]) =>
      wanted[kind].flatMap((subject): Problem | [] => {
        if (subject === undefined || words.has(subject)) return [];
        const suggestion = nearest(subject, words);
        const problem = { code: 'unknown-word', path: pathOf(book, risk.role, risk.form), subject } as const;
        const message = `Nothing in the preset supplies the ${kind} ${quote(subject)}.`;
        return suggestion === undefined
          ? { ...problem, message }
          : { ...problem, suggestion, message: `${message} Did you mean ${quote(suggestion)}?` };
      }),
    );
  });
}
