import { join } from 'node:path';
import ts from 'typescript';
import { inject } from 'vitest';
import { entries } from './entries';

const pathOf = (types: string) => join(inject('project'), 'node_modules/mafia-engine', types);

const program = ts.createProgram(
  entries.map(({ types }) => pathOf(types)),
  { module: ts.ModuleKind.NodeNext, strict: true, types: [] },
);

/** The compiler's view of the installed declarations, which is also an editor's. */
export const checker = program.getTypeChecker();

export function exportsOf(module: ts.Symbol): { name: string; symbol: ts.Symbol }[] {
  return checker
    .getExportsOfModule(module)
    .map((symbol) => ({
      name: symbol.name,
      symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    }))
    .sort((one, other) => one.name.localeCompare(other.name, 'en'));
}

export const modules = entries.map(({ name, types }) => ({
  name,
  exports: exportsOf(checker.getSymbolAtLocation(program.getSourceFile(pathOf(types)))),
}));
