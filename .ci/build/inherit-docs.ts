// The root functions are documented once, on `Engine`. Editors do not look there, so this copies each comment to its
// function in the built declarations.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const source = ts.createSourceFile(
  'engine.ts',
  readFileSync('src/game/engine.ts', 'utf8'),
  ts.ScriptTarget.Latest,
  true,
);

const comments = new Map(
  source.statements
    .filter(ts.isInterfaceDeclaration)
    .flatMap(({ members }) => [...members])
    .map((member) => [member.name?.getText(), ts.getJSDocCommentsAndTags(member)[0]?.getText()]),
);

for (const name of readdirSync('dist').filter((name) => /\.d\.c?ts$/.test(name))) {
  const declarations = readFileSync(`dist/${name}`, 'utf8').replace(
    /\/\*\* @function \*\/(?=\ndeclare const \w+: Engine\['(\w+)'\])/g,
    (comment, member: string) => comments.get(member) ?? comment,
  );
  writeFileSync(`dist/${name}`, declarations);
}
