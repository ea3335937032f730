// Interference, worked out by brute force from the wording of the rules. It shares nothing with the engine.
// An action is `{ actor, ability, targets }`, and a night is a list of them in seat order.

/** The order that breaks a loop. Other abilities alter nothing. */
const PRIORITY = { commute: 0, swap: 1, block: 2, detain: 2, redirect: 3 };

const isBlock = ({ ability }) => ability === 'block' || ability === 'detain';
const isMovable = ({ ability }) => ability !== 'swap' && ability !== 'commute';
const isRedirectable = (action) => isMovable(action) && action.targets.length === 1;
const subsets = (items) => items.reduce((all, item) => all.flatMap((some) => [some, [...some, item]]), [[]]);
const swapped = (id, { targets: [a, b] }) => (id === a ? b : id === b ? a : id);

/** The actions that go through, each with the targets that it lands on. */
export function resolveByBruteForce(night) {
  /** The actions whose interference has taken effect, with the targets that they had then. */
  const gone = new Map();
  const inForce = (ability, maybe) =>
    night.filter((each) => each.ability === ability && (gone.has(each) || maybe.includes(each)));

  /** Every run of swaps that might apply, if each of the `maybe` may go through or not. */
  const swapRuns = (maybe) =>
    subsets(maybe.filter(({ ability }) => ability === 'swap')).map((some) => inForce('swap', some));

  /** For each of an action's targets by itself, where it might land: swaps apply first, and then redirections. */
  function prospects(action, maybe) {
    if (gone.has(action) || !isMovable(action)) return (gone.get(action) ?? action.targets).map((id) => [id]);
    let places = action.targets.map((id) => swapRuns(maybe).map((run) => run.reduce(swapped, id)));
    for (const redirection of isRedirectable(action) ? inForce('redirect', maybe) : []) {
      const [from, to] = prospects(redirection, maybe);
      if (from.includes(action.actor)) places = [gone.has(redirection) ? to : [...places[0], ...to]];
    }
    return places;
  }

  /** Whether one action could stop another or take hold of it, even to send it where it is going anyway. */
  function couldAlter(one, other, maybe) {
    const reaches = (action, id) => prospects(action, maybe).flat().includes(id);
    if (isBlock(one)) return reaches(one, other.actor);
    if (one.ability === 'commute') return one !== other && reaches(other, one.actor);
    if (one.ability === 'redirect') return isRedirectable(other) && prospects(one, maybe)[0].includes(other.actor);
    const meets = (run) =>
      other.targets.some((id) => one.targets.includes(run.slice(0, run.indexOf(one)).reduce(swapped, id)));
    return isMovable(other) && swapRuns(maybe).some((run) => run.includes(one) && meets(run));
  }

  function nextToGo(pending) {
    const causes = new Map(
      pending.map((action) => [action, pending.filter((one) => couldAlter(one, action, pending))]),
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

  const targetsOf = (action) => prospects(action, []).flat();
  const isStoppedBy = (isKind, action) => [...gone.keys()].some((one) => isKind(one) && couldAlter(one, action, []));
  const isStopped = (action) => isStoppedBy((one) => isBlock(one) || one.ability === 'commute', action);

  const through = [];
  let pending = night.filter(({ ability }) => ability in PRIORITY);
  while (pending.length > 0) {
    const turn = nextToGo(pending);
    const going = turn.filter((action) => !isStopped(action));
    for (const [action, targets] of going.map((action) => [action, targetsOf(action)])) gone.set(action, targets);
    through.push(...going.filter((action) => !isStopped(action)));
    pending = pending.filter((action) => !turn.includes(action) && !isStoppedBy(isBlock, action));
  }
  through.push(...night.filter((action) => !(action.ability in PRIORITY) && !isStopped(action)));
  return new Map(through.map((action) => [action, targetsOf(action)]));
}
