export { blocker } from './blocker';
export { citizen } from './citizen';
export { commissar } from './commissar';
export { doctor } from './doctor';
export { mafioso } from './mafioso';
export { maniac } from './maniac';
