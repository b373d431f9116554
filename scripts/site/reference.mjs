// The API reference as Markdown: a page for each topic, with a section for each export, method and member of a class.
// typedoc-plugin-markdown writes the signatures and the comments.
import { posix } from 'node:path';
import { ReflectionKind } from 'typedoc';
import { MarkdownTheme } from 'typedoc-plugin-markdown';
import { readApi } from './api.mjs';

/** An export goes to the first topic whose pattern matches its source. */
const TOPICS = [
  ['attach', 'attach', /^lib\/(\w+\.ts|juice\/hosts\/(attach|dom|phaser|pixi))/],
  ['recipes', 'Recipes and steps', /^lib\/juice\/(steps\/|core\/(define-step|format|pack|step|thing)\.)/],
  ['juice', 'Juice and hosts', /^lib\/juice\//],
  ['effects', 'Effects and sound', /^lib\/(effects|sound)\//],
  ['motion', 'Motion', /^lib\/motion\//],
  ['time', 'Time', /^lib\/time\//],
  ['graphics', 'Graphics', /^lib\/(graphics|backends|layers|filters)\//],
  ['sheets', 'Sheets and nodes', /^lib\/(atlas|scene)\//],
  ['ui', 'Input and UI', /^lib\/(ui|page)\//],
  ['math', 'Maths', /^lib\/math\//],
  ['tools', 'Testing and the tuner', /^lib\/(testing|tuner)\//],
].map(([name, title, pattern]) => ({ name: `reference-${name}`, title, pattern }));

const TYPE = ReflectionKind.Class | ReflectionKind.Interface | ReflectionKind.TypeAlias;
const SHAPE = ReflectionKind.Interface | ReflectionKind.TypeAlias;

/** Gives an export its page, anchor and heading. Namesakes are told apart, as `pixi.attach` is. */
function place(entry, all) {
  const { reflection, source, importedFrom } = entry;
  const topic = TOPICS.find(({ pattern }) => pattern.test(source));
  if (!topic) throw new Error(`${source} is in none of the TOPICS of scripts/site/reference.mjs`);
  const { name } = reflection;
  const hasNamesake = all.some((other) => other !== entry && other.reflection.name === name);
  const anchor = hasNamesake ? `${posix.basename(source, '.ts')}.${name}` : name;
  const heading = hasNamesake ? `${name} (${importedFrom.at(-1)})` : name;
  return { ...entry, topic, hasNamesake, anchor, heading, url: `${topic.name}.html#${anchor}` };
}

/** The plugin's writers, with a router that links every type to its section. */
function writersFor(app, project, urls) {
  app.renderer.router = {
    hasUrl: (target) => urls.has(target),
    getFullUrl: (target) => urls.get(target),
    relativeUrl: (_from, target) => urls.get(target),
  };
  const { partials } = new MarkdownTheme(app.renderer).getRenderContext({ model: project, project });
  const comment = (reflection) => (reflection.comment ? partials.comment(reflection.comment).trim() : '');
  const signature = (title) =>
    `${title.replace(/^> |`optional` /g, '').replace(/\s*\n\s*/g, ' ')} {:.signature:}`;
  /** What a class, or an interface, inherits from another export is listed there. */
  const members = ({ children = [] }) =>
    children.filter(({ inheritedFrom }) => !urls.has(inheritedFrom?.reflection?.parent));

  /** A declaration's signatures and comments, as paragraphs. */
  function describe(reflection) {
    const { signatures, getSignature, setSignature, extendedTypes = [], indexSignatures = [] } = reflection;
    if (signatures) {
      // Overloads may share one comment.
      const titles = signatures.map((call) => signature(partials.signatureTitle(call)));
      return [...titles, ...new Set([...signatures, reflection].map(comment))];
    }
    if (getSignature) {
      const title = `${setSignature ? '' : '`readonly` '}**${reflection.name}**: ${partials.someType(getSignature.type)}`;
      return [signature(title), ...[reflection, getSignature, setSignature].filter(Boolean).map(comment)];
    }
    // What a field starts as in the source is often not its default, which the constructor sets.
    if (reflection.kindOf(ReflectionKind.Property)) reflection.defaultValue = undefined;
    if (reflection.type) return [signature(partials.declarationTitle(reflection)), comment(reflection)];
    const parents = extendedTypes.map((type) => partials.someType(type)).join(', ');
    const indexes = indexSignatures.map(({ parameters: [key], type }) =>
      signature(`\\[${key.name}: ${partials.someType(key.type)}\\]: ${partials.someType(type)}`),
    );
    return [comment(reflection), parents && `Extends ${parents}.`, ...indexes];
  }
  return { describe, members };
}

const paragraphs = (parts) => parts.filter((part) => part?.trim()).join('\n\n');

function sectionOf({ reflection, heading, anchor, importedFrom }, { describe, members }) {
  const sectionOfMember = (member) => {
    const title = member.kindOf(ReflectionKind.Constructor) ? `new ${anchor}` : `${anchor}.${member.name}`;
    return paragraphs([`### ${title} {:id="${anchor}.${member.name}":}`, ...describe(member)]);
  };
  const isField = (member) => reflection.kindOf(SHAPE) && !member.signatures;
  const kind = ReflectionKind.singularString(reflection.kind).toLowerCase();
  return paragraphs([
    `## ${heading} {:id="${anchor}":}`,
    `${kind} in ${importedFrom.map((name) => `\`${name}\``).join(', ')} {:.origin:}`,
    ...describe(reflection),
    ...members(reflection).filter(isField).flatMap(describe),
    ...members(reflection)
      .filter((member) => !isField(member))
      .map(sectionOfMember),
  ]);
}

function frontPage(entryPoints, exports) {
  const listOf = (entryPoint) =>
    exports
      .filter(({ importedFrom }) => importedFrom.includes(entryPoint))
      .map(({ reflection, url }) => `[${reflection.name}](${url})`)
      .join(' · ');
  const text = paragraphs([
    '# Reference',
    'What each entry point exports.',
    ...entryPoints.map((name) => `## ${name} {:id="${name.replace('/', '-')}":}\n\n${listOf(name)}`),
  ]);
  return { name: 'reference', title: 'Entry points', text };
}

/**
 * Resolves to the `pages`, as `{name, title, text}`, and to the address of each of the `types` by name.
 * Functions are not among those, since `push` or `sparks` in prose may as well mean a method or a step.
 */
export async function readReference() {
  const api = await readApi();
  // Types come last, since a reader looks for what can be called.
  const exports = api.exports
    .map((entry) => place(entry, api.exports))
    .sort(
      (a, b) =>
        a.reflection.kindOf(SHAPE) - b.reflection.kindOf(SHAPE) || a.anchor.localeCompare(b.anchor, 'en'),
    );
  const writers = writersFor(
    api.app,
    api.project,
    new Map(exports.map(({ reflection, url }) => [reflection, url])),
  );
  const pages = TOPICS.map((topic) => ({
    name: topic.name,
    title: topic.title,
    text: paragraphs([
      `# Reference: ${topic.title}`,
      ...exports.filter((entry) => entry.topic === topic).map((entry) => sectionOf(entry, writers)),
    ]),
  }));
  const types = exports.filter(({ reflection, hasNamesake }) => reflection.kindOf(TYPE) && !hasNamesake);
  return {
    pages: [frontPage(api.entryPoints, exports), ...pages],
    types: Object.fromEntries(types.map(({ reflection, url }) => [reflection.name, url])),
  };
}
