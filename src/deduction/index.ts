export { deduce, type Deduction, type SampledDeal, sampleDeals } from './deduce';
export type { DeduceOptions, SampleOptions, Supposition } from './options';
export type { DeducedPlayer } from './shares';
