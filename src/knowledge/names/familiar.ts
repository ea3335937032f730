import { nominativesOf } from './russian';

/** First names whose familiar forms are not simply their starts. Each group is one name, folded. */
const FAMILIAR = `александр саша саня шура, александра саша саня шура, алексей леша леха алеша, анастасия настя,
  анатолий толя толик толян, андрей андрюша андрюха, анна аня анюта, артем тема, борис боря, валентина валя,
  валерий валера, валерия лера, василий вася, виктор витя, виктория вика, владимир вова володя, вячеслав слава,
  галина галя, геннадий гена, георгий гоша жора, григорий гриша, даниил даня, дарья даша, дмитрий дима митя димон,
  евгений женя, евгения женя, екатерина катерина катя, елена лена, елизавета лиза, зинаида зина, иван ваня, тимур тима, тамара тома, ирина ира, антон тоша, максим макс, константин костя,
  ксения ксюша ксюха, леонид леня, любовь люба, людмила люда, маргарита рита, мария маша, михаил миша, надежда надя,
  наталья наташа, николай коля, ольга оля, павел паша, роман рома, петр петя, сергей сережа серега, софья соня, станислав стас,
  степан степа, татьяна таня, федор федя, юлия юля, юрий юра, andrew andy, anthony tony, elizabeth liz lizzie beth,
  james jim, katherine kate katie, michael mike, nicholas nick, thomas tom`;

/** «Катенька», «Маринка», «Светочка». */
const ENDEARED = /^(.{3,}?)(?:еньк|[ео]чк|[ую][хш]|ь?к)а$/;

let groups: string[][] | undefined;

/** Every form of the first name that a folded word is, in any case: «Пашу» gives «павел» and «паша». */
export function namesakesOf(word: string): string[] {
  groups ??= FAMILIAR.split(',').map((group) => group.trim().split(' '));
  const typed = [...nominativesOf(word)];
  const stems = typed.flatMap((name) => ENDEARED.exec(name)?.[1] ?? []);
  const plain = stems.flatMap((stem) => [`${stem}а`, `${stem}я`]);
  return [...plain, ...groups.filter((group) => group.some((name) => [...typed, ...plain].includes(name))).flat()];
}
