// The public interface as one text: what each entry point exports, and every declaration that those lead to.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { root } from './bundle.mjs';

export const SNAPSHOT = join(root, 'spec/reference/interface.txt');

/** A program of the declaration files that a build would write. */
function declarationProgram(entries) {
  const config = ts.getParsedCommandLineOfConfigFile(join(root, 'tsconfig.build.json'), {}, ts.sys);
  const files = new Map();
  ts.createProgram(config.fileNames, config.options).emit(undefined, (path, text) => files.set(path, text));
  const options = { ...config.options, paths: undefined };
  const host = {
    ...ts.createCompilerHost(options),
    directoryExists: () => true,
    fileExists: (path) => files.has(path) || (!path.includes('/dist/') && ts.sys.fileExists(path)),
    getSourceFile: (path, language) =>
      ts.createSourceFile(path, files.get(path) ?? ts.sys.readFile(path), language, true),
  };
  return { program: ts.createProgram(entries, options, host), files };
}

/** Returns `{exports, text}`. `exports` has the names of each entry point, types included. */
export function publicInterface() {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entries = Object.entries(manifest.exports)
    .filter(([path]) => !/\.js(on)?$/.test(path))
    .map(([path, file]) => [
      manifest.name + path.slice(1),
      posix.join(root.replaceAll('\\', '/'), file.replace(/js$/, 'd.ts')),
    ]);
  const { program, files } = declarationProgram(entries.map(([, file]) => file));
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const printed = new Map();

  function reach(found) {
    const symbol = found?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(found) : found;
    for (const declaration of symbol?.declarations ?? []) {
      const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
      if (printed.has(node) || !files.has(node.parent?.fileName)) continue;
      const code = printer.printNode(ts.EmitHint.Unspecified, node, node.parent);
      printed.set(node, { name: symbol.name, code: code.replace(/^(export )?(declare )?/, '') });
      const visit = (part) =>
        ts.isIdentifier(part) ? reach(checker.getSymbolAtLocation(part)) : ts.forEachChild(part, visit);
      visit(node);
    }
  }

  const exports = {};
  for (const [specifier, file] of entries) {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    symbols.forEach(reach);
    exports[specifier] = symbols.map(({ name }) => name).sort();
  }
  const lists = Object.entries(exports).map(([from, names]) => `// ${from}\n${names.join('\n')}`);
  const declarations = [...printed.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return { exports, text: `${[...declarations.map(({ code }) => code), ...lists].join('\n\n')}\n` };
}
