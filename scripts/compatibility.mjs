// Whether a program written against one interface compiles against another. Both are texts of declarations.mjs.
import ts from 'typescript';

const { factory } = ts;
/** Stands for every type parameter. */
const SAMPLE = '{ x: number; tint: string }';

const parse = (text) => ts.createSourceFile('interface.d.ts', text, ts.ScriptTarget.Latest, true);
const nameOf = (node) => (node.name ?? node.declarationList.declarations[0].name).text;

/** An interface's declarations, and its exports as `entry point: name`. */
function split(text) {
  const [code, ...lists] = text.split(/^\/\/ /m);
  const exports = lists.flatMap((list) => {
    const [entry, ...names] = list.trim().split('\n');
    return names.map((name) => ({ entry, name }));
  });
  return { source: parse(code), exports };
}

/**
 * Prints declarations with methods and constructors as properties, whose parameters TypeScript compares strictly,
 * and with `$` after each name that `isRenamed` picks.
 */
function rewrite(source, isRenamed) {
  const transformer = (context) => {
    const visit = (given) => {
      if (ts.isIdentifier(given))
        return isRenamed(given) ? factory.createIdentifier(`${given.text}$`) : given;
      const node = ts.visitEachChild(given, visit, context);
      const { modifiers, name, questionToken, typeParameters, parameters, type } = node;
      const asFunction = (result) => factory.createFunctionTypeNode(typeParameters, parameters, result);
      if (ts.isMethodSignature(node)) {
        return factory.createPropertySignature(modifiers, name, questionToken, asFunction(type));
      }
      if (ts.isMethodDeclaration(node)) {
        return factory.createPropertyDeclaration(modifiers, name, questionToken, asFunction(type));
      }
      if (ts.isConstructorDeclaration(node)) {
        return factory.createPropertyDeclaration(
          [],
          'new',
          undefined,
          asFunction(factory.createThisTypeNode()),
        );
      }
      return node;
    };
    return (file) => ts.visitEachChild(file, visit, context);
  };
  return ts.createPrinter().printFile(ts.transform(source, [transformer]).transformed[0]);
}

/**
 * One file with both interfaces, and a `[before, after]` pair for each export. What an old declaration refers to is
 * the new export of that name, so each difference is found once, in the declaration that has it.
 */
function sideBySide(before, after, names) {
  const declared = new Set(before.source.statements.map(nameOf));
  const isRenamed = ({ text, parent }) =>
    parent.name?.text === text
      ? ts.isSourceFile(parent.parent) || ts.isVariableDeclaration(parent)
      : declared.has(text) && !names.has(text);
  const pairs = before.source.statements.flatMap((node) => {
    const name = nameOf(node);
    const pair = (role, type) => `const ${role}_${name}: [${type(`${name}$`)}, ${type(name)}];`;
    const args = node.typeParameters ? `<${node.typeParameters.map(() => SAMPLE)}>` : '';
    const value = pair('value', (each) => `typeof ${each}`);
    if (!names.has(name)) return [];
    if (ts.isClassDeclaration(node)) return [value, pair('instance', (each) => each + args)];
    if (ts.isInterfaceDeclaration(node)) return [pair('interface', (each) => each + args)];
    return [ts.isTypeAliasDeclaration(node) ? pair('alias', (each) => each + args) : value];
  });
  const old = rewrite(before.source, isRenamed).replaceAll('#private;', '');
  const code = `declare namespace both {\n${rewrite(after.source, () => false)}\n${old}\n${pairs.join('\n')}\n}`;
  const options = { strict: true, target: ts.ScriptTarget.ES2022, types: [] };
  const host = ts.createCompilerHost(options);
  const file = parse(code);
  const getSourceFile = (path, ...rest) =>
    path === file.fileName ? file : host.getSourceFile(path, ...rest);
  const checker = ts.createProgram([file.fileName], options, { ...host, getSourceFile }).getTypeChecker();
  return { checker, pairs: file.statements[0].body.statements.slice(-pairs.length) };
}

const isOptional = (symbol) => !!(symbol.flags & ts.SymbolFlags.Optional);
const isWritable = ({ declarations }) =>
  declarations.some(ts.isGetAccessor)
    ? declarations.some(ts.isSetAccessor)
    : !(ts.getCombinedModifierFlags(declarations[0]) & ts.ModifierFlags.Readonly);

/** The comparisons, each of which yields a line for every break that it finds. */
function comparisons(checker) {
  const fits = (source, target) => checker.isTypeAssignableTo(source, target);
  const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);
  const setterType = (symbol) => {
    const setter = symbol.declarations.find(ts.isSetAccessor);
    return setter ? checker.getTypeAtLocation(setter.parameters[0]) : typeOf(symbol);
  };
  const fieldsOf = (type) =>
    (type.isUnion() ? type.types : [type]).flatMap((part) => part.getProperties().map(({ name }) => name));

  /** Something that users read or call. */
  function* given(path, before, after) {
    if (!fits(after, before)) yield `${path} has changed its type`;
    const [was, is] = [before, after].map((type) => type.getCallSignatures()[0]?.parameters ?? []);
    // A function that ignores an argument or an option fits the old type, but a call that passes it does not compile.
    for (const [i, parameter] of was.entries()) {
      if (!is[i]) yield `${path} has lost the argument ${parameter.name}`;
      else yield* keepsFields(`${path}: ${parameter.name}`, typeOf(parameter), typeOf(is[i]));
    }
  }

  function* keepsFields(path, before, after) {
    const kept = fieldsOf(after);
    for (const name of fieldsOf(before)) if (!kept.includes(name)) yield `${path}.${name} is gone`;
  }

  function* members(path, before, after, isRead) {
    for (const was of before.getProperties().filter(({ name }) => !/^(prototype$|#)/.test(name))) {
      const is = after.getProperty(was.name);
      const place = `${path}.${was.name}`;
      if (!is) {
        yield `${place} is gone`;
        continue;
      }
      if (isRead) yield* given(place, typeOf(was), typeOf(is));
      if (isRead && typeOf(was).getCallSignatures().length) continue;
      if (isWritable(was) && !isWritable(is)) yield `${place} can no longer be assigned`;
      else if (isWritable(was) && !fits(setterType(was), setterType(is))) yield `${place} takes less`;
    }
  }

  return {
    *value(name, before, after) {
      yield* before.getConstructSignatures().length
        ? members(name, before, after, true)
        : given(name, before, after);
    },
    instance: (name, before, after) => members(name, before, after, true),
    /** Users make these as well as read them. Only options, which they just hand over, may take more than before. */
    *interface(name, before, after) {
      yield* members(name, before, after, !name.endsWith('Options'));
      for (const field of after.getProperties()) {
        const was = before.getProperty(field.name);
        if (!isOptional(field) && (!was || isOptional(was))) yield `${name}.${field.name} is newly required`;
      }
    },
    *alias(name, before, after) {
      if (!fits(before, after)) yield `${name} takes less`;
      yield* keepsFields(name, before, after);
    },
  };
}

/** A line for each removal or narrowing between two interfaces. Additions give none. */
export function breaksBetween(releasedText, currentText) {
  const [before, after] = [releasedText, currentText].map(split);
  const gone = before.exports.filter(
    ({ entry, name }) => !after.exports.some((each) => each.entry === entry && each.name === name),
  );
  if (gone.length) return gone.map(({ entry, name }) => `${entry} no longer exports ${name}`);
  const { checker, pairs } = sideBySide(before, after, new Set(before.exports.map(({ name }) => name)));
  const compare = comparisons(checker);
  return pairs.flatMap((pair) => {
    const [role, name] = nameOf(pair).split('_');
    const types = pair.declarationList.declarations[0].type.elements.map(checker.getTypeFromTypeNode);
    return [...compare[role](name, ...types)];
  });
}
