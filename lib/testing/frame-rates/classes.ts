// What an object's classes show of it, and what they keep to themselves.

/** @internal */
interface Inherited {
  getters: Map<PropertyKey, () => unknown>;
  /** Such as `#speed`. Those that a getter returns as they are count as shown. */
  privateFields: string[];
  /** Whether it is a `WeakMap`, a buffer, an element or any other of the platform's that cannot be listed. */
  isSealed: boolean;
}

const LISTABLE = /^(Object|Map|Set|\w*Array)$/;
const PRIVATE_FIELD = /this\.(#[\w$]+)(?![\w$(])/g;
const RETURNED_FIELD = /return this\.(#[\w$]+)\s*[;}]/g;

const known = /* @__PURE__ */ new WeakMap<object, Inherited>();

const sourceOf = (code: unknown): string =>
  typeof code === 'function' ? Function.prototype.toString.call(code) : '';

const namesIn = (code: unknown, pattern: RegExp): string[] =>
  Array.from(sourceOf(code).matchAll(pattern), ([, name]) => name);

function study(prototype: object): Inherited {
  const base = inheritedBy(prototype);
  const maker = Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value;
  if (/\{\s*\[native code\]\s*\}\s*$/.test(sourceOf(maker)))
    return { ...base, isSealed: base.isSealed || !LISTABLE.test(maker.name) };
  const getters = new Map(base.getters);
  const fields = new Set(namesIn(maker, PRIVATE_FIELD));
  for (const key of Reflect.ownKeys(prototype)) {
    const get = Object.getOwnPropertyDescriptor(prototype, key)?.get;
    if (get) getters.set(key, get);
    else getters.delete(key);
    for (const name of namesIn(get, RETURNED_FIELD)) fields.delete(name);
  }
  return { ...base, getters, privateFields: [...base.privateFields, ...fields] };
}

/** @internal */
export function inheritedBy(object: object): Inherited {
  const prototype = Object.getPrototypeOf(object);
  if (!prototype) return { getters: new Map(), privateFields: [], isSealed: false };
  if (!known.has(prototype)) known.set(prototype, study(prototype));
  return known.get(prototype) as Inherited;
}
