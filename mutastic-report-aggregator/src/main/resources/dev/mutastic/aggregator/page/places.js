// The run's modules, packages and files, as a tree with their counts.

const moduleTotals = new Map((finished.modules ?? []).map((totals) => [totals.module, totals]));
const artifactOf = (module) => module.slice(module.indexOf(':') + 1);
const artifactsDiffer = new Set([...moduleTotals.keys()].map(artifactOf)).size === moduleTotals.size;
const moduleName = (module) => (artifactsDiffer ? artifactOf(module) : module);

const LEVELS = [
  {level: 'Modules', keyOf: (file) => file.module, nameOf: moduleName},
  {level: 'Packages', keyOf: (file) => file.package || '(no package)', nameOf: (name) => name},
  {level: 'Files', keyOf: (file) => file.path, nameOf: (path) => path.slice(path.lastIndexOf('/') + 1)},
];

const uncaughtIn = (node) => node.missed + node.uncovered;
const mostUncaughtFirst = (a, b) => uncaughtIn(b) - uncaughtIn(a);
const isBelowItsOwn = (node) => node.totals?.passed === false;
const weakestFirst = (a, b) => isBelowItsOwn(b) - isBelowItsOwn(a) || (a.totals?.score ?? 101) - (b.totals?.score ?? 101);

/** Each node but the root, by its name in the address. */
const places = new Map();

/** A node over some files. A level above the files is left out where it offers no choice. */
function nodeOf(id, name, some, depth, parent) {
  const node = {id, name, parent, files: new Set(some), children: [], totals: moduleTotals.get(id)};
  if (parent) places.set(id, node);
  if (depth === LEVELS.length) {
    const tally = (status) => sum(some[0].mutants, (mutant) => mutant.status === status);
    return Object.assign(node, {
      file: some[0], missed: tally('Survived'), uncovered: tally('NoCoverage'), scored: some[0].mutants.length - tally('Ignored'),
    });
  }
  const {level, keyOf, nameOf} = LEVELS[depth];
  // A module with no mutant has its row too.
  const groups = new Map([...depth === 0 ? [...moduleTotals.keys()].map((module) => [module, []]) : [], ...Map.groupBy(some, keyOf)]);
  if (groups.size === 1 && depth < LEVELS.length - 1) return nodeOf(id, name, some, depth + 1, parent);
  const idOf = (key) => (level === 'Packages' && id ? `${id}:${key}` : key);
  node.level = level;
  node.children = [...groups].map(([key, members]) => nodeOf(idOf(key), nameOf(key), members, depth + 1, node))
    .sort(level === 'Modules' ? weakestFirst : mostUncaughtFirst);
  for (const total of ['missed', 'uncovered', 'scored']) node[total] = sum(node.children, (child) => child[total]);
  return node;
}

const root = nodeOf('', 'All', files, 0, null);

/** Rounded as Tally rounds it: to the nearest tenth, but never up to a whole number. */
function scoreOf(node) {
  if (!node.scored) return 'no score';
  const tenths = 1000 * (node.scored - uncaughtIn(node)) / node.scored;
  return percent((Math.round(tenths) % 10 === 0 ? Math.floor(tenths) : Math.round(tenths)) / 10);
}
