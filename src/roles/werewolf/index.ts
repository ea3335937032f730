export { cupid } from './cupid';
export { guard } from './guard';
export { hunter } from './hunter';
export { seer } from './seer';
export { villager } from './villager';
export { werewolf } from './werewolf';
export { witch } from './witch';
