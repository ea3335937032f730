import { Comment, CommentTag, Converter, JSX, ReflectionKind } from 'typedoc';
import { entries } from './scripts/entries.js';

/** Names each entry point as users import it. */
function importNames({ converter }) {
  converter.on(Converter.EVENT_CREATE_DECLARATION, (_, entry) => {
    if (entry.kind !== ReflectionKind.Module) return;
    entry.name = entry.name === 'index' ? 'mafia-engine' : `mafia-engine/${entry.name}`;
  });
}

/** The sections of the reference, each with the files in `src` whose names it holds. The first that fits a file takes it. */
const groups = {
  'Setting up': /^(game\/setup\/|model\/(game|players|rules)\.)/,
  Playing: /^(game\/(play|command)|model\/play)\./,
  'Reading a game': /^(game\/(read\/(?!errata)|script|explain)|knowledge|(model|effects)\/(events|reasons)\.)/,
  'Rulings and undo': /^game\/(host|records|read\/errata)\./,
  'Saves and errors': /^(game\/save\/|model\/(errors|limits|json)\.)/,
  'Roles and presets': /^model\/(define|derive|priority|ruleset)\./,
  'Rule language: terms': /^effects\/language\//,
  'Rule language: procedures of the table': /^effects\/procedures\//,
  'Rule language: effects': /^effects\//,
  'Writing effects': /^(model\/|game\/engine\.)/,
};

/** Groups the names of the package root by topic, so that a move such as `revivePlayer` stands apart from `revive`. */
function groupsByFile({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, (context) => {
    for (const name of context.project.getChildByName('mafia-engine').children) {
      const file = context.getSymbolFromReflection(name).declarations[0].getSourceFile().fileName;
      const [group] = Object.entries(groups).find(([, files]) => files.test(file.split('/src/').at(-1)));
      const owner = name.comment ? name : (name.signatures?.[0] ?? name);
      (owner.comment ??= new Comment()).blockTags.push(new CommentTag('@group', [{ kind: 'text', text: group }]));
    }
  });
}

/** Names each guide by its heading, in place of its file's name. */
function titledGuides({ converter }) {
  converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, guide) => {
    guide.name = /^# (.+)/.exec(guide.content[0].text)?.[1] ?? guide.name;
  });
}

/** `sidebarLinks` takes only addresses that are the same from every page, and the site may be served from any path. */
function playgroundLink({ renderer }) {
  renderer.hooks.on('sidebar.begin', (page) => {
    const link = JSX.createElement('a', { href: page.relativeURL('playground/index.html') }, 'Open the playground');
    return JSX.createElement('nav', { class: 'tsd-navigation' }, link);
  });
}

export default {
  entryPoints: Object.values(entries),
  projectDocuments: ['docs/guides/*.md', 'docs/*.md', 'docs/rules/*.md', 'docs/playground/README.md'],
  out: 'site',
  plugin: [importNames, groupsByFile, titledGuides, playgroundLink],
  // Links to the source need a git remote, which a clone may lack.
  disableSources: true,
  excludeExternals: true,
  sortEntryPoints: false,
  navigation: { includeGroups: true, includeFolders: false },
  groupOrder: ['Documents', 'Modules', ...Object.keys(groups), 'Functions', '*'],
  kindSortOrder: ['Document', 'Module', 'Namespace', 'Function', 'Variable'],
  headings: { readme: false, document: false },
  searchInDocuments: true,
  validation: { notDocumented: true },
  // `Function` would demand words on every self-evident method too. test/package/editor.test.ts covers the functions.
  requiredToBeDocumented: ['Namespace', 'Variable', 'Class', 'Interface', 'TypeAlias'],
  intentionallyNotExported: [
    // The lists that public unions are read from.
    ...['CROWDS', 'FALSEHOODS', 'HOOKS', 'MISSES', 'PURPOSES', 'READINGS', 'VOICES', 'Ending'],
    // What the compiler works out the types of effects and their events with.
    ...['AllOf', 'AnyDefinition', 'BuiltInTypes', 'CoreEvent', 'Declared', 'EventLines', 'EventShapes'],
    ...['FieldsOf', 'SentBy', 'Shaped'],
    // Parts of the types of bots and agents.
    ...['BareSignal', 'Newer'],
    // The parts of a save, a field and a narrator that only the library reads.
    ...['Choice', 'Disclosure', 'Logged', 'Names', 'NamedPlayer', 'EffectSet'],
  ],
  treatWarningsAsErrors: true,
};
