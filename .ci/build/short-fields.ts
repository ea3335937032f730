/**
 * Fields of the engine's working objects, which never reach a user. No bundler can know that, so the build shortens
 * them. Methods keep their names, for stack traces. A name is shortened wherever it is a property, so none of these
 * may be public: `npm run test:built` would show it.
 */
export const WORKING_FIELDS = `
  acting aim attacks batch blows blowsByTarget book borne bulletins conversions deed destinations detours endsInDraw
  goesThrough hasCompulsory hasEnoughCandidates hasHeirs interferences isBallot isTraced landed leaving menus moment
  movers namers offers owner passiveHooks passives plain pool power powers queues rank recast restricted rule schedule
  seating sitters spec spots subjects trigger understudies untargeted verdicts visitsByActor visitsByTarget writes
`
  .trim()
  .split(/\s+/);
