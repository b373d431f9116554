// What the library's types promise: every public member, and the kinds of value that each argument takes.
import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../../scripts/bundle.mjs';

const DOM = join(root, 'lib/dom.ts');
const ENTRIES = [
  ...['lib/index.ts', 'lib/testing/index.ts', 'lib/tuner/index.ts'].map((file) => join(root, file)),
  DOM,
];
const { TypeFlags: Is } = ts;

const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules');
const isInternal = (node) =>
  (ts.getLeadingCommentRanges(node.getSourceFile().text, node.pos) ?? []).some(({ pos, end }) =>
    node.getSourceFile().text.slice(pos, end).includes('@internal'),
  );
const isPublic = ({ name, declarations = [] }) =>
  !name.startsWith('#') && declarations.every((node) => isOurs(node) && !isInternal(node));

function kindsOf(checker, type) {
  if (type.flags & (Is.Any | Is.Unknown)) return ['anything'];
  if (type.aliasSymbol?.name === 'TweenKey') return ['string', 'number'];
  if (type.flags & Is.NumberLike) return ['number'];
  if (type.flags & Is.StringLike) return ['string'];
  if (type.flags & Is.BooleanLike) return ['boolean'];
  if (type.flags & Is.Undefined) return ['undefined'];
  if (type.flags & Is.NonPrimitive) return ['object', 'array', 'function'];
  if (type.getCallSignatures().length) return ['function'];
  if (checker.isArrayType(type) || checker.isTupleType(type)) return ['array'];
  const { name = '', flags = 0, declarations: [node] = [] } = type.symbol ?? {};
  if (/^(ArrayLike|Iterable)$/.test(name)) return ['array', 'object', 'string'];
  const isForeign = node && !isOurs(node) && !name.startsWith('__');
  return isForeign || flags & ts.SymbolFlags.Class || /^(Tween|TransformContext)$/.test(name)
    ? ['instance']
    : ['object'];
}

/** `{kinds, fields, item}`: the kinds of value that a type takes, and the same for what lies inside one. */
function shapeOf(checker, type, depth = 0) {
  const shape = { kinds: [], fields: {}, item: undefined };
  for (const given of type.isUnion() ? type.types : [type]) {
    const part = given.isTypeParameter() ? (given.getConstraint() ?? checker.getAnyType()) : given;
    const kinds = kindsOf(checker, part);
    shape.kinds.push(...kinds);
    if (depth > 1 || part.flags & Is.NonPrimitive) continue;
    const item = kinds[0] === 'array' && part.getNumberIndexType();
    if (item) shape.item = shapeOf(checker, item, depth + 1);
    if (kinds[0] !== 'object' || part.aliasSymbol?.name === 'TweenValues') continue;
    for (const field of part.getProperties()) {
      shape.fields[field.name] = shapeOf(checker, checker.getTypeOfSymbol(field), depth + 1);
    }
  }
  return shape;
}

function parametersOf(checker, signature) {
  return signature.parameters.map((symbol) => {
    const type = checker.getTypeOfSymbol(symbol);
    const shape = shapeOf(checker, symbol.valueDeclaration.dotDotDotToken ? type.getNumberIndexType() : type);
    if (checker.isOptionalParameter(symbol.valueDeclaration)) shape.kinds.push('undefined');
    return { name: symbol.name, ...shape };
  });
}

function membersOf(checker, type, prefix = '') {
  return type
    .getProperties()
    .filter((symbol) => symbol.name !== 'prototype' && isPublic(symbol))
    .map((symbol) => {
      const { name, declarations } = symbol;
      const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
      if (signature)
        return { name: prefix + name, role: 'call', parameters: parametersOf(checker, signature) };
      const setter = declarations.find(ts.isSetAccessor);
      const isFixed =
        ts.isGetAccessor(declarations[0]) ||
        ts.getCombinedModifierFlags(declarations[0]) & ts.ModifierFlags.Readonly;
      const shape = shapeOf(checker, checker.getTypeAtLocation(setter?.parameters[0] ?? declarations[0]), 2);
      return {
        name,
        role: setter ? 'setter' : isFixed ? 'getter' : 'field',
        parameters: [{ name, ...shape }],
      };
    });
}

let found;

/**
 * The public members by owner, each `{name, role, parameters}`. An owner is an exported class, an exported type
 * with methods that some call returns, or `functions`.
 */
export function declaredMembers() {
  if (found) return found;
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram(ENTRIES, ts.parseJsonConfigFileContent(config, ts.sys, root).options);
  const checker = program.getTypeChecker();
  const returned = new Set();
  /** For a type that is returned with more members, as `Type & {…}`, the whole of that. */
  const extended = new Map();
  const noteResults = (signatures) => {
    for (const signature of signatures) {
      const result = checker.getAwaitedType(signature.getReturnType());
      const symbol = result?.isIntersection() ? result.types[0].symbol : result?.symbol;
      returned.add(symbol);
      if (result?.isIntersection()) extended.set(symbol, result);
    }
  };
  const exported = ENTRIES.flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
  ).map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));

  found = { functions: [] };
  for (const symbol of exported.filter(({ flags }) => flags & ts.SymbolFlags.Value)) {
    const type = checker.getTypeOfSymbol(symbol);
    const [call] = type.getCallSignatures();
    const constructs = type.getConstructSignatures();
    const construct =
      constructs.find(({ declaration }) => declaration && !isInternal(declaration)) ?? constructs[0];
    // Each host has an `attach` of its own.
    const name = symbol.declarations[0].getSourceFile().fileName === DOM ? `dom.${symbol.name}` : symbol.name;
    noteResults(type.getCallSignatures());
    if (call) found.functions.push({ name, role: 'call', parameters: parametersOf(checker, call) });
    if (!construct) continue;
    const instance = checker.getDeclaredTypeOfSymbol(symbol);
    for (const member of instance.getProperties().filter(isPublic)) {
      noteResults(checker.getTypeOfSymbol(member).getCallSignatures());
    }
    const members = [...membersOf(checker, type, 'static '), ...membersOf(checker, instance)];
    const { declaration } = construct;
    if (!declaration || (isOurs(declaration) && !isInternal(declaration))) {
      members.unshift({ name: 'new', role: 'call', parameters: parametersOf(checker, construct) });
    }
    found[symbol.name] = members;
  }
  for (const symbol of exported.filter(
    (each) => each.flags & ts.SymbolFlags.Interface && returned.has(each),
  )) {
    const members = membersOf(checker, extended.get(symbol) ?? checker.getDeclaredTypeOfSymbol(symbol));
    const isUsersOwn = symbol.name === 'SceneNode';
    if (!isUsersOwn && members.some(({ role }) => role === 'call')) found[symbol.name] = members;
  }
  return found;
}
