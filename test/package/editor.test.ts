import ts from 'typescript';
import { expect, test } from 'vitest';
import { checker, exportsOf, modules } from './declarations';

function undocumented({ name, symbol }: { name: string; symbol: ts.Symbol }): string[] {
  if (symbol.flags & ts.SymbolFlags.Module) return exportsOf(symbol).flatMap(undocumented);
  const hover = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  // Editors do not follow TypeDoc's `{@inheritDoc}`.
  return hover === '' || hover.includes('@inheritDoc') ? [name] : [];
}

test.each(modules)('an editor has words to show for every export of $name', ({ exports }) => {
  expect(exports.flatMap(undocumented)).toEqual([]);
});
