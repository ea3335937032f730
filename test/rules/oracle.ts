// Interference, worked out by brute force from the wording of the rules. It shares nothing with the engine.
// An action is `{ actor, ability, targets }`, and a night is a list of them in seat order.

/** The order that breaks a loop. Other abilities alter nothing. */
const PRIORITY = { commute: 0, swap: 1, block: 2, detain: 2, redirect: 3 };

const isBlock = ({ ability }) => ability === 'block' || ability === 'detain';
const isMover = ({ ability }) => ability === 'swap' || ability === 'redirect';
const subsets = (items) => items.reduce((all, item) => all.flatMap((some) => [some, [...some, item]]), [[]]);

/**
 * Where an action lands if just these movers go through, and which of them take hold of it: swaps first, each kind in
 * seat order. A mover that has gone keeps the targets that it had then.
 */
function route(night, action, movers, gone) {
  let { targets } = action;
  const movedBy = [];
  const inForce = (ability) => night.filter((each) => each.ability === ability && movers.includes(each));
  if (action.ability === 'swap' || action.ability === 'commute') return { targets, movedBy };
  for (const swap of inForce('swap')) {
    const [a, b] = swap.targets;
    if (targets.includes(a) || targets.includes(b)) movedBy.push(swap);
    targets = targets.map((id) => (id === a ? b : id === b ? a : id));
  }
  for (const redirection of targets.length === 1 ? inForce('redirect') : []) {
    const [from, to] = gone.get(redirection) ?? route(night, redirection, movers, gone).targets;
    if (from !== action.actor) continue;
    movedBy.push(redirection);
    targets = [to];
  }
  return { targets, movedBy };
}

/** Whether an action that lands on these targets stops another that lands on those. */
function stops(one, oneTargets, other, otherTargets) {
  if (isBlock(one)) return oneTargets[0] === other.actor;
  return one.ability === 'commute' && other !== one && otherTargets.includes(one.actor);
}

/** The actions that go through, each with the targets that it lands on. */
export function resolveByBruteForce(night) {
  /** The actions whose interference has taken effect, with their targets. */
  const gone = new Map();
  const through = new Map();
  const where = (action, maybe = []) => route(night, action, [...gone.keys(), ...maybe], gone).targets;
  const isStopped = (action) => [...gone].some(([other, targets]) => stops(other, targets, action, where(action)));
  const isBlocked = ({ actor }) => [...gone].some(([other, [target]]) => isBlock(other) && target === actor);

  const couldAlter = (one, other, pending) =>
    subsets(pending.filter(isMover)).some((maybe) =>
      isMover(one)
        ? route(night, other, [...gone.keys(), ...maybe, one], gone).movedBy.includes(one)
        : stops(one, where(one, maybe), other, where(other, maybe)),
    );

  function nextToGo(pending) {
    const causes = new Map(
      pending.map((action) => [action, pending.filter((one) => one !== action && couldAlter(one, action, pending))]),
    );
    const upstream = (action) => {
      const found = new Set([action]);
      for (const each of found) for (const cause of causes.get(each)) found.add(cause);
      return [...found];
    };
    // The smallest such set is one action that nothing can alter, or else a loop that nothing outside it can.
    const [group] = pending.map(upstream).sort((a, b) => a.length - b.length);
    const best = Math.min(...group.map(({ ability }) => PRIORITY[ability]));
    return group.filter(({ ability }) => PRIORITY[ability] === best);
  }

  let pending = night.filter(({ ability }) => ability in PRIORITY);
  while (pending.length > 0) {
    const turn = nextToGo(pending);
    const going = turn.filter((action) => !isStopped(action)).map((action) => [action, where(action)]);
    for (const [action, targets] of going) gone.set(action, targets);
    for (const [action, targets] of going) if (!isStopped(action)) through.set(action, targets);
    pending = pending.filter((action) => !turn.includes(action) && !isBlocked(action));
  }
  for (const action of night)
    if (!(action.ability in PRIORITY) && !isStopped(action)) through.set(action, where(action));
  return through;
}
