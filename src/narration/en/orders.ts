// How orders are written in English. OrderGrammar explains the notation.
import type { OrderGrammar } from '../reading/grammar';
import { verbs } from './verbs';

const rules = {
  statement: `
    i <adverb>* <deed>,
    <i-am> <adverb>* <doing>,
    <whose>? <verb> <when>? : <sign>* <object>?,
    my <quality>? <verb> <when>? is for|against? <targets>,
    my|our <quality>? <verb> <when>? goes <object>,
    my|our <quality>? <verb> <when>? is going <object>,
    my|our <quality>? <verb> <when>? <sign> <object>,
    <target> gets|has|is my <verb>,
    <verb> goes <object>,
    <unvote> : <former>?`,
  command: `we? <deed>, we're? <doing>, <guilty> <target>|<them>?, <innocent> <target>|<them>?`,
  plan: `
    <intent> <adverb>* <deed>,
    <intent> be <doing>,
    <whose> <verb> <tool>? <when>? <is>? <object>,
    <whose> <verb> is|stays? <end>,
    the? <author> <adverb>* will|is? <deed>,
    <target> gets|is <whose> <verb>,
    <target> for sheriff,
    <refusal> be|use|using? <my>|either|any? <verb>|potion|potions <tool>? <anyone>? <when>? <end>`,
  bare: `
    <settle>? <preposition>? <targets>, <target> it is, <nobody>, <yes>, <no>,
    <yes> <comma>? <guilty> <them>?, <no> <comma>? <innocent> <them>?`,

  deed: `
    <verb> <tool>|check? <object>?,
    <verb> <them>,
    <change> <my>|a? <verb> <object>?,
    <use> <my>|a? <verb> <tool>? <object>?,
    <verb> on <end>,
    <unvote> <former>?,
    <cancel>,
    <pass>`,
  doing: `
    <verb -ing> <object>|<them>?, <change -ing> <my>|a? <verb> <object>?, <use -ing> <my>|a? <verb> <tool>? <object>?,
    <unvote> <former>?, <pass>`,
  unvote: `unvote, un vote, unvoting, uv, <undo> <my>? vote, take|taking|pull|pulling my vote back|off`,
  cancel: `
    <undo> <my>? <quality>? <verb> <former>?, <undo> <my>? <quality>? order|orders|actions|submission, cancel that|it?, withdraw,
    take|taking <my> <verb> back`,
  pass: `
    <skip> <my>|this? turn|action|night|one?, <skip> on? <my>? <verb>, abstain|abstaining from voting, no|without <verb> <when>? <end>,
    no lynch|elim|elimination, nolynch, sit|sitting this one out, tear|destroy up? the badge, <idle>`,
  idle: `
    idle, idling, no <tool>|potions|actions <when>? <end>, do|doing|use|using nothing|neither, take|taking no action, <skip> <my>? gun,
    stay|staying home|in|put, sit|sitting out|tight, hold|holding my? fire, not using either|any potion|potions,
    keep|keeping|save|saving both|my potions for? later?`,

  object: `
    <sign>* <set-aside>? <preposition>* <choice>,
    <sign>* <seat> <more>*,
    <sign>* for|against <seat>,
    <sign>* <answer>,
    <sign>* <article>? <option> to <target>`,
  choice: `
    <targets> <instead>?,
    <target> <sign>? as|with? <article>? <option>,
    <target> <sign>? <text>,
    <target> <sign>? <answer>,
    <nobody>,
    <article>? <option>`,
  targets: '<target> <more>*, <speaker> and <target>',
  target: `<player>, " <player> ", <self>, player|seat|number|no number? <seat>`,
  more: `<joint>? <target>, <joint> <seat>, and <speaker> <end>`,
  joint: 'and, &, +, /, with, to, onto, →, <comma> and?',
  'set-aside': 'from|off of? <other> <comma>? to|onto, <other> →, not <other> <comma>? but',
  instead: '<comma>? instead of <other>, <comma>? rather than <other>, <comma>? and? not <other>',
  former: '<sign>? from|on|off? <other>, <stranger> <stranger>? <stranger>? <end>',
  answer: '<yes>|<no>|<guilty>|<innocent>, <yes>|<no> on this|that one?',

  them: 'him, her, them',
  anyone: 'on? anyone|anybody|anything, <them>',
  self: 'me, myself, self, self heal|protect',
  speaker: "i, i'm, i'll",
  nobody: 'nobody, no one, noone, none, no lynch|elim|elimination, nolynch, skip, pass, abstain, sleep',
  yes: 'yes, yea, yeah, yep, yup, aye, y, 👍',
  no: 'no, nay, nope, nah, n, against, off, 👎',
  guilty: 'guilty, confirm, convict, hang|lynch|execute <them>',
  innocent: 'innocent, inno, not guilty, spare, acquit, pardon, let <them> live|go',

  'i-am': "i'm, im, i am",
  intent: `
    i'll, ill, we'll, i|we will|shall, i|we <adverb>? want|choose|decided|have|need|wish to, i've decided to, i wanna, i'd|we'd like to,
    i|we would like to, <i-am>? <adverb>? going to, <i-am>? <adverb>? gonna, let me, let's, lets, time to, will, go ahead and,
    i? think|guess i'll|we'll, i think i will, we've decided|agreed to, we're going to, we're gonna, put me down for,
    <intent-to> go ahead and, <intent-to> have to, <intent-to> try to|and`,
  'intent-to': "i, i'll, <i-am>? going to, <i-am>? gonna",
  refusal: "i|we? won't, i|we? will not, <i-am>? not, <i-am> not going to, i|we? don't, we're not",
  change: `change, changing, switch, switching, move, moving, cast, casting, put, putting, place, placing, give, giving, throw, throwing,
    park, parking, drop, dropping`,
  use: 'use, using, activate, activating, take, taking, send, sending, submit, submitting, perform, performing, do, doing, run, running',
  settle:
    "make it|that, let's do|say|try, change|switch|switching it? to, i'll be on, i'll take|do|try, i've|we've decided|settled on",
  whose: "my|our|the|tonight's <quality>?, <quality>, the? <author>",
  is: 'is, stays, goes, will be|go, is going',
  undo: 'cancel, cancelling, canceling, withdraw, withdrawing, retract, retracting, remove, removing, undo, rescind, rescinding, scrap, scratch, pull, pulling, revoke, clear, take|taking back',
  skip: 'pass, passing, skip, skipping, abstain, abstaining, holster, holstering',
  my: 'my, our, the',
  article: 'a, an, the',
  quality: 'final, new, last, previous, earlier, current, night, official, team, faction, factional, mafia, wolf',
  tool: 'potion, ability, power, action, shot',
  sign: ':, ;, -, =, →',
  preposition: 'for, against, on, at, to, onto, back, into, behind, out, up, over',
  adverb:
    'hereby, now, also, just, officially, therefore, instead, still, again, definitely, finally, simply, happily, reluctantly, then, <when>',
  when: 'today, tonight, this night|time|round, for now|today|tonight, for the|this night|day|round, now, for|on? night|day <today>',
  heading:
    'night|day <today>, <today>, action, actions, night action|actions, order, orders, edit, ebwop, update, correction, ps',

  lead: `
    <courtesy> <comma>?, <heading> <sign>?, <when> <comma>?, <interjection> <comma>?, and, then, also, please, pls, host|mod <comma>|:,
    as the|a? <author> <comma>?, <author> here? <comma>|:,
    instead of <other> <comma>?`,
  interjection: `ok, okay, alright, all right, fine, right, meh, hmm, hm, anyway, anyways, well, so, oh, ah, yeah, actually, therefore,
    thus, whatever, screw it, in that case, with that said, that said, wait, no wait, scratch that, ugh, eh, um, uh, welp, sigh, yes, yep, sure, of course,
    obviously, honestly, fair enough, change of plan|plans, on second thought|thoughts`,
  tail: '<when>, instead, again, too, as well, then, please, pls, plz, thanks, thank you, lol, l <number>, it is, for sheriff, out, up, back, around, for me, i guess|think',

  against: 'against, out',
  appeal: `lynch, lynching, hang, hammer, elim, eliminate, execute, banish, exile, please, pls, plz, guys, people, everyone,
    everybody, town, folks, you, we, we're, me`,
  imperative: 'vote <word>',
  team: "we, we're, we'll, we've, our, let's, team",
  others:
    "you, you're, your, he, he's, his, she, she's, her, they, they're, their, <word -'s>, people, everyone, someone, somebody, anyone",
  adjunct: 'for, to, with, as, like, from, over, just, purely, based, same, and see|hope|pray|call|be',
  reason: `because, cause, cuz, coz, bc, since, for <word -ing>, for the|that|his|her|their|not|pressure|reasons, as he|she|they|i, until, while, on gut|instinct, on a hunch, before he|she|they, let's, obviously, he's, she's, they're, he|she is`,
  turn: 'so, but, anyway, anyways, therefore, thus, meanwhile, now, however, in the meantime, that being? said, with that <word>? <word>? said',
  denial: `not, don't, dont, won't, wont, can't, cant, cannot, never, shouldn't, wouldn't, couldn't, didn't, didnt, doesn't, haven't,
    refuse, nobody, no one, no reason|need|way|point, stop, without, rather than, instead of, against`,
  condition:
    'if, unless, suppose, as soon as, when, once, provided, assuming, as|so long as, in case of|he|she|they, supposing, imagine, otherwise, whoever, only after',
  question: 'why, who, what, how, whether, which, should|shall|can|could|do|did|would|will|are|may i|we|you',
  hedge: `might, may, maybe, perhaps, probably, possibly, could, would, i'd, should, almost, tempted, considering, thinking, was, were,
    later, tomorrow, yesterday, soon, eventually, last night|game, next`,
  report: `said, says, say, saying, voted, thinks, wrote, writes, write, posted, posts, typed, type, told, tells, asked, asks, wants, quote, quoting,
    example, e.g., looks like, format, hypothetically`,
  auxiliary: `going, gonna, to, want, wanna, ever, even, really, just, yet, be, did, do, would, should, could, will, you, i, we, he, she,
    they, me, us, anyone, have, like, about, of, rather, ready, willing, prepared`,
  remark: `<comma>? is|was|isn't|wasn't|are|were|would|wouldn't|seems|looks|sounds|feels|means|makes|doesn't|does|has|came,
    -|:|( <number>, and we|you|we'll|you'll, just|only <word -s>`,
  approval: `
    is|seems|looks|sounds|feels <word>? scum|scummy|mafia|evil|lying|good|better|best|right, is|seems <word>? a good, is getting|being,
    makes <number>, has a, looks like you|you've|you're`,
  afterthought: `
    <retraction> <comma>? <retraction>? <end>,
    <correction>,
    or|maybe|otherwise <comma>? <rethink>? <preposition>? <targets> <tail>* <end>,
    if <word>* <comma>? then? <targets> <end>,
    <i-am>? still? not sure|decided yet, but? i? haven't decided, sorry? <comma>? wrong chat|window|thread,
    not <other> <comma>? but? <target> <end>,
    but? only if, or not|don't|maybe, not final, don't send|submit|lock, wait .`,
  aside: 'i dare you, <hedge> <end>, <word>? <word>? <report> <word>? <word>? <end>',
  retraction: `no wait, wait no, actually no, no actually, on second thought|thoughts, scratch|ignore|forget|disregard|cancel|strike that|it|this,
    just? kidding|joking, jk, j / k, i'm kidding|joking, never mind, nevermind, nvm, not really, psych, sike, cancel, hold on|off|that,
    i take that|it back, don't do|count that|it, that was a joke`,
  correction:
    '<rethink> <pause>? <rethink>? <pause>? <rethink>? <preposition>? <targets> <instead>? <tail>* <end>, <targets> instead',
  pause: '<comma>, -, :, .',
  rethink: `<retraction>, i? changed my mind, wait, no, nah, oops, or? rather, actually, better, edit, correction, i? mean|meant, make that|it,
    change|switch that|it? to, go with, let's do`,

  courtesy: `hi|hey|hello there|host|mod|all?, good? morning|evening, good night|luck, gn, thanks, thank you, thx, ty, please, cheers, regards, sorry`,
  idiom: `vote|votes count|counts|tally|history|analysis|record, hang on|in, watch out, check|checking in, no hammer, see you, shot in the dark,
    thanks|ty <player>, thank you <player>, i see <end>`,
  common: `his, him, her, them, their, your, this, that, these, those, all, any, someone, somebody, here, in, by, scum, mafia, wolf, down,
    early, first, done, sure, lmao, haha, brb, idk, night, day, one, more, much, what's, it's, that's`,
};

export const orders: OrderGrammar = { verbs, rules, sample: { name: '<name>', and: 'and' } };
