import { VOTE } from '../../model/ruleset';
import { sentences } from '../../model/words';
import type { Catalogue } from '../catalogue';
import { tidied } from '../grammar';
import { lineFor, missedSpec, wasMoved } from '../phrases';
import { deed } from './deeds';
import { verdict, voted, winnersAre } from './events';
import { English } from '../../effects/language/english';
import { conditionIn, heardIn, isBuiltIn } from '../explanation';

export const facts: Catalogue['facts'] = {
  left: ({ player, status }, w) => w.voice.left[status](player, w),
  stayed: ({ player, attacked }, w) =>
    `${w.player(player)} ${attacked ? 'survived' : 'stayed in the game, and was not attacked'}.`,
  absent: ({ player }, w) => `${w.player(player)} was out of the game already.`,
  pardoned: ({ player }, w) => `${w.player(player)} was let off.`,
  revived: ({ player }, w) => `${w.player(player)} came back into the game.`,
  silenced: ({ player }, w) => `${w.player(player)} lost ${w.agree(player, 'his', 'her', 'their')} vote.`,
  became: (fact, w) => `${w.player(fact.player)} became ${w.identity(fact)}.`,
  checked({ actor, target, faction, role, sought, misled }, w) {
    const side = `${w.faction(faction)}${sought === undefined ? '' : `, and not ${w.role(sought)}`}`;
    const seen = role === undefined ? side : w.identity({ role, faction });
    return `${w.player(actor)} saw ${w.player(target)} as ${seen}, which was ${misled ? 'false' : 'true'}.`;
  },
  told(fact, w) {
    const { player, misled } = fact;
    const why = {
      disguise: 'That was false, because of a disguise.',
      moved: 'That was false: the action had been moved to another player.',
      unseen: 'That was false: it missed an action that cannot be seen.',
      deceived: 'That was false: the role is not the one that its player believes.',
    };
    return sentences(
      `${player === null ? 'Everybody' : w.player(player)} was told: “${heardIn(fact, w)}”`,
      misled && why[misled],
    );
  },
  voted,
  verdict,
  host: () => 'It was the host’s decision.',
  vacancy: ({ role }, w) => `No ${w.role(role)} was left in play, so the role passed to its heir.`,
  picked({ faction, how, carrier, target }, w) {
    const team = `The team (${w.faction(faction)})`;
    if (carrier === null || target === null) return `${team} did not all name the same player, so it did nothing.`;
    const way = { leader: 'by its leader’s word', 'most-named': 'as the most-named', lot: 'by lot' };
    return `${team} picked ${w.player(target)} ${lineFor(how, way) ?? 'unanimously'}, and sent ${w.player(carrier)}.`;
  },
  action(fact, w) {
    const { actor, role, ability, picks, targets, result, looped, inVain, phase } = fact;
    const tried = { actor, role, ability, targets: picks };
    const act = `${w.cast(actor, role)} ${result === 'done' && !inVain ? deed(tried, 'past', w) : `tried to ${deed(tried, 'plain', w)}`}`;
    return sentences(
      phase && `${w.phase(phase)}:`,
      `${act}${{ done: '', blocked: ', but was blocked', away: ', but the target was out of reach', failed: ', but the target did not meet its condition', stopped: ', but was stopped' }[result]}.`,
      wasMoved(fact) && `The action was moved to ${w.players(targets)}.`,
      looped && 'It was part of a loop, which priority settled.',
      looped && result === 'away' && 'Such actions land at once, so it still stops others.',
    );
  },
  idle({ actor, ability, why }, w) {
    const [name, action] = [w.player(actor), `“${w.ability(ability)}”`];
    return {
      'not-theirs': `${name} had no ability ${action}.`,
      'not-now': `${name} could not use ${action} in this phase.`,
      spent: `${name} had used up ${action}.`,
      'taken-away': `${name} ${ability === VOTE ? 'had no vote' : `could not use ${action} for the time being`}.`,
      'no-targets': `${name} had nobody to use ${action} on.`,
      silent: `${name} ${ability === VOTE ? 'did not vote' : `never submitted ${action}`}.`,
      passed: `${name} chose to pass ${action}.`,
      pending: `${name} has answered for ${action}, which is not resolved yet.`,
      dropped: `${name} ${ability === VOTE ? 'voted' : `submitted ${action}`}, but it lapsed before it was resolved.`,
      'ruled-out': `${name} used another ability, which ruled out ${action}.`,
      overruled: `${name} named a target for ${action}, but the team did not go with it.`,
      teammate: `${name} named the target for ${action}, and a teammate carried it out.`,
    }[why];
  },
  free: ({ player }, w) => `${w.player(player)} could act, because a block failed.`,
  spared: ({ actor, target }, w) => `${w.player(actor)} had no effect on ${w.player(target)}, who is on the same side.`,
  moot(fact, w) {
    const [actor, target, unmet] = [w.player(fact.actor), w.player(fact.target), conditionIn(fact, w)];
    const failed = `${actor} did not save ${target}`;
    const reasons = {
      nobody: `${actor} found nobody to act on.`,
      unattacked: fact.attacked ? `No attack reached ${target}.` : `No attack came, so ${target} needed no saving.`,
      forestalled: `The attack on ${target} was stopped without ${actor}.`,
      pierced: `${failed}: the attack pierces every protection.`,
      stronger: `${failed}: the attack was stronger than the protection.`,
      'other-kind': `${failed}: the protection does not stop that kind of attack.`,
      unhealable: `${failed}, who cannot be healed.`,
    };
    if (fact.why) return reasons[fact.why];
    if (unmet)
      return `A rule of ${actor}’s did not apply to ${target}. ${new English(w, 'ability').line('It applies only if ', unmet)}`;
    return (
      lineFor(fact.effect, w.catalogue.missed)?.({ ...fact, spec: missedSpec(fact, w) }, w) ??
      (isBuiltIn(fact.effect)
        ? `A rule of ${actor}’s did not apply to ${target}.`
        : `“${tidied(fact.effect)}” had no visible result for ${target}.`)
    );
  },
  attack({ attacker, target, victim, result, pierces }, w) {
    const end = {
      killed: victim === target ? '' : ', and died',
      saved: victim === target ? `, but ${w.player(target)} was saved` : ', and was saved',
      truce: ', but nobody can die on the first night',
    }[result];
    const guard = victim === target ? '' : `. ${w.player(victim)} took the blow instead`;
    return sentences(
      `${w.player(attacker)} attacked ${w.player(target)}${guard}${end}.`,
      pierces && 'No guard, heal or armour stops such an attack.',
    );
  },
  effect({ effect, target, source = target, role, ability, bearer = target }, w) {
    return (
      lineFor(effect, w.catalogue.worked)?.({ target, source, role, ability, bearer }, w) ??
      (isBuiltIn(effect)
        ? `That came of a rule of ${w.cast(source, role)}.`
        : `The effect “${tidied(effect)}” of ${w.cast(source, role)} worked on ${w.player(target)}.`)
    );
  },
  outcome({ faction, winners, why, effect = '' }, w) {
    const side = `Victory (${w.faction(faction ?? '')}):`;
    const result = {
      'no-hostiles': `${side} no hostile side is left.`,
      parity: `${side} the last hostile side is at least half of the living.`,
      elimination: `${side} no townsperson and no rival is left.`,
      effect: sentences(
        faction === null ? 'A draw.' : `Victory: ${w.faction(faction)}.`,
        lineFor(effect, w.catalogue.ended)?.() ?? (faction !== null && 'A special rule decided the game.'),
      ),
      unrecorded: faction === null ? 'A draw.' : `Victory: ${w.faction(faction)}.`,
      'nobody-left': 'A draw: nobody is left.',
      quiet: 'A draw: nobody has left the game for too long.',
      host: faction === null ? 'A draw: the host abandoned the game.' : `${side} the host awarded the game.`,
      undecided: 'Nobody has won yet.',
    }[why];
    return sentences(result, winnersAre(winners, w));
  },
  standing: ({ sides }, w) =>
    `Still in play: ${sides.map(({ faction, living }) => `${w.faction(faction)} — ${living}`).join(', ') || 'nobody'}.`,
  goal: ({ player, role, won }, w) => `${w.cast(player, role)} ${won ? 'met' : 'did not meet'} that role’s own goal.`,
};
