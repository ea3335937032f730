export { classic } from './classic';
export { igudin } from './igudin';
export { santa } from './santa';
export { sport } from './sport';
export { werewolf } from './werewolf';
