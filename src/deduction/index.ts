export { deduce, type DeducedPlayer, type Deduction, type SampledDeal, sampleDeals } from './deduce';
export type { DeduceOptions, SampleOptions, Supposition } from './options';
