// A view as a prompt.
import * as v from 'valibot';
import { effectSetOf } from '../../effects/built-in';
import { type Engine, engineOption } from '../../game/engine';
import { oneLine } from '../../knowledge/names';
import type { SeenPlayer, View } from '../../knowledge/view';
import { byId } from '../../model/collections';
import { frozenCopy } from '../../model/json';
import type { Action } from '../../model/play';
import { fields, parse, whole } from '../../model/schemas/common';
import { createNarrator, type Narrator } from '../../narration/narrator';
import { checkedView } from '../../narration/view';
import { hasFloor, openActions } from './agent';
import { fitted, type Passage, type Standing, storyOf } from './story';
import { SAY } from './tools';

/** Options of {@link describeView}. */
export interface DescribeOptions {
  /** English by default. */
  readonly language?: 'en' | 'ru';
  /** For how many days and nights, the present one included, speeches keep their text. 3 by default. */
  readonly recent?: number;
  /**
   * The budget, 16,000 characters by default. To fit it, the oldest speeches, claims, ballots and events are left out,
   * and other roles' cards. The viewer's card, the rules, the players and the present always stay.
   */
  readonly maxLength?: number;
  /** One from `createEngine`, whose effects bring their own words. */
  readonly engine?: Engine;
}

const HEADINGS = {
  en: {
    ...{ you: 'You are', players: 'Players', past: 'So far', now: 'Now' },
    ...{
      votes: 'Votes',
      picks: 'Your team has named',
      choices: 'You have chosen',
      chats: 'Your chats',
      open: 'To act',
    },
    ...{ nobody: 'nobody', speak: 'speak', dead: 'dead', jailed: 'jailed', removed: 'removed' },
  },
  ru: {
    ...{ you: 'Вы', players: 'Игроки', past: 'Что было', now: 'Сейчас' },
    ...{ votes: 'Голоса', picks: 'Выбор команды', choices: 'Ваш выбор', chats: 'Ваши чаты', open: 'Ваш ход' },
    ...{ nobody: 'никто', speak: 'сказать', dead: 'погиб', jailed: 'в тюрьме', removed: 'удалён' },
  },
};

class Prompt {
  constructor(
    private readonly view: View,
    private readonly narrator: Narrator,
    private readonly headings: (typeof HEADINGS)['en'],
  ) {}

  write(recent: number, maxLength: number): string {
    const { view, narrator, headings } = this;
    const own = byId(view.players, view.viewer ?? undefined);
    const card =
      own?.role && `${headings.you}: ${this.name(own.id)}\n${narrator.roleCard(view, own.role, own.faction)}`;
    const players = this.line(
      'players',
      view.players.map((player) => this.seat(player)),
    );
    const rules = narrator.opening(view);
    const present = this.present().join('\n');
    const textWith = (passages: readonly Passage[]) => {
      const texts = (areCards: boolean) =>
        passages.filter(({ kind }) => (kind === 'card') === areCards).map(({ text }) => text);
      return [
        card,
        players,
        [rules, ...texts(true)].join('\n'),
        [`${headings.past}:`, ...texts(false)].join('\n'),
        present,
      ]
        .filter(Boolean)
        .map((part) => part?.replace(/\n+/g, '\n').trim())
        .join('\n\n');
    };
    const story = storyOf(view, narrator, recent, (standings) => this.votes(standings));
    return textWith(fitted([...this.cards(own?.role), ...story], maxLength - textWith([]).length));
  }

  /** The cards of the other roles that may be in the game. */
  private cards(own: string | undefined): Passage[] {
    const { view, narrator } = this;
    const mayBeDealt = (role: string) => view.lineups?.some(({ lineup }) => Object.hasOwn(lineup, role)) ?? true;
    return view.ruleset.roles
      .filter(({ id }) => id !== own && mayBeDealt(id))
      .map(({ id }): Passage => ({ kind: 'card', text: narrator.roleCard(view, id) }))
      .reverse();
  }

  private line(heading: keyof Prompt['headings'], items: readonly string[]): string {
    return items.length > 0 ? `${this.headings[heading]}: ${items.join('; ')}.` : '';
  }

  private name(player: string | null): string {
    return player === null ? this.headings.nobody : this.narrator.label.player(this.view, player);
  }

  private names(players: readonly string[]): string {
    return players.map((player) => this.name(player)).join(', ') || this.headings.nobody;
  }

  /** Tools take ids, so one that is not the player's name stands beside it. */
  private seat({ id, status, role, faction }: SeenPlayer): string {
    const { view, narrator, headings } = this;
    const card = role ? narrator.label.role(view, role) : faction && narrator.label.faction(view, faction);
    const notes = [this.name(id) !== id && `id ${oneLine(id)}`, status !== 'alive' && headings[status], card].filter(
      Boolean,
    );
    return `${this.name(id)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  }

  private votes(standings: readonly Standing[]): string {
    return this.line(
      'votes',
      standings.map(({ target, voters }) => `${this.name(target)} ← ${this.names(voters)}`),
    );
  }

  private present(): string[] {
    const { view, narrator, headings } = this;
    const ability = (id: string) =>
      narrator.label.ability(view, id, byId(view.players, view.viewer ?? undefined)?.role);
    const choice = ({ ability: id, targets, argument }: Action) =>
      `${ability(id)} → ${this.names(targets)}${argument ? ` (${oneLine(argument)})` : ''}`;
    const stage =
      view.stage && view.stage.id !== view.phase.kind ? `, ${narrator.label.stage(view, view.stage.id)}` : '';
    const open = openActions(view).map(({ ability: id }) => `${ability(id)} (${oneLine(id)})`);
    const isHeard = hasFloor(view) || view.channels.some((channel) => channel.open);
    return [
      `${headings.now}: ${narrator.label.phase(view, view.phase)}${stage}.`,
      this.votes(view.tally ?? []),
      this.line(
        'chats',
        view.channels.filter(({ open }) => open).map(({ id, members }) => `${oneLine(id)} (${this.names(members)})`),
      ),
      this.line(
        'picks',
        view.teamPicks.map((pick) => `${this.name(pick.actor)}: ${choice(pick)}`),
      ),
      this.line('choices', view.choices.map(choice)),
      this.line('open', open.length > 0 || !isHeard ? open : [`${headings.speak} (${SAY})`]),
    ];
  }
}

/** The opening post, but for what the prompt says better: who plays, and how to give orders. */
const overrides = { posts: { welcome: () => '', howToPlay: () => '' } };

const optionsSchema = fields({
  language: v.optional(v.picklist(['en', 'ru']), 'en'),
  recent: v.optional(whole(1), 3),
  maxLength: v.optional(whole(1, Number.MAX_SAFE_INTEGER), 16_000),
  engine: engineOption,
});

/**
 * A view as a plain text for a language model: the viewer's card, the rules, what has happened and what he may do.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'mafia-engine';
 * import { classic } from 'mafia-engine/presets';
 * import { describeView, toolsFor } from 'mafia-engine/simulation';
 *
 * const view = viewFor(createGame({ preset: classic, players: ['ann', 'bob', 'cat', 'dan', 'eve'] }), 'ann');
 * const request = { prompt: describeView(view), tools: toolsFor(view) };
 * ```
 */
export function describeView(view: View, options: DescribeOptions = {}): string {
  const { language, recent, maxLength } = parse(optionsSchema, options, 'options');
  const narrator = createNarrator({ language, overrides, ...(options.engine && { engine: options.engine }) });
  checkedView(view, effectSetOf(options.engine?.effects));
  // The narrator checks a frozen view once, and any other for each line.
  const frozen = Object.isFrozen(view) && Object.isFrozen(view.ruleset) ? view : frozenCopy(view);
  return new Prompt(frozen, narrator, HEADINGS[language]).write(recent, maxLength);
}
