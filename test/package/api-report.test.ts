import ts from 'typescript';
import { expect, test } from 'vitest';
import { checker, exportsOf, modules } from './declarations';

const printer = ts.createPrinter({ removeComments: true });

function declarationOf({ name, symbol }: { name: string; symbol: ts.Symbol }): string {
  if (symbol.flags & ts.SymbolFlags.Module) {
    return `namespace ${name} {\n${exportsOf(symbol).map(declarationOf).join('\n').replace(/^/gm, '    ')}\n}`;
  }
  if (symbol.flags & ts.SymbolFlags.Variable) {
    const type = checker.typeToString(checker.getTypeOfSymbol(symbol), undefined, ts.TypeFormatFlags.NoTruncation);
    return `const ${name}: ${type};`;
  }
  return symbol.declarations
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^declare /, ''))
    .join('\n');
}

test('the report of the public API is up to date (`npm run api` rewrites it)', async () => {
  const sections = modules.map(({ name, exports }) => `// ${name}\n\n${exports.map(declarationOf).join('\n\n')}\n`);
  const report = ['// The public API, from the built declarations. `npm run api` writes this file.\n', ...sections];
  // The build numbers the names that clash between source files.
  await expect(report.join('\n').replace(/\$\d+\b/g, '')).toMatchFileSnapshot('../../docs/api-report.txt');
});
