export { citizen } from '../common/citizen';
export { don } from './don';
export { mafioso } from './mafioso';
export { sheriff } from './sheriff';
