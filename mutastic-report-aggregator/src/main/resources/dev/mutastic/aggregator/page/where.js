// Where the misses are: modules, packages and files, as a map and as rows. Choosing one filters the list.

const LEVELS = [
  ['Modules', (file) => file.module, (module) => module.slice(module.indexOf(':') + 1)],
  ['Packages', (file) => file.package, (name) => name || '(no package)'],
  ['Files', (file) => file.path, (path) => path.slice(path.lastIndexOf('/') + 1)],
];

/** A node over some files. A level above the files is left out where it offers no choice. */
function nodeOf(name, some, depth, parent) {
  const node = {name, parent, files: new Set(some), children: []};
  if (depth === LEVELS.length) {
    const tally = (status) => sum(some[0].mutants, (mutant) => mutant.status === status);
    return Object.assign(node, {
      file: some[0], missed: tally('Survived'), uncovered: tally('NoCoverage'), scored: some[0].mutants.length - tally('Ignored'),
    });
  }
  const [level, keyOf, nameOf] = LEVELS[depth];
  const groups = new Map();
  for (const file of some) (groups.get(keyOf(file)) ?? groups.set(keyOf(file), []).get(keyOf(file))).push(file);
  if (groups.size === 1 && depth < LEVELS.length - 1) return nodeOf(name, some, depth + 1, parent);
  node.level = level;
  node.children = [...groups].map(([key, members]) => nodeOf(nameOf(key), members, depth + 1, node)).sort(mostUncaughtFirst);
  for (const total of ['missed', 'uncovered', 'scored']) node[total] = sum(node.children, (child) => child[total]);
  return node;
}

const uncaughtIn = (node) => node.missed + node.uncovered;
const mostUncaughtFirst = (a, b) => uncaughtIn(b) - uncaughtIn(a);
const root = nodeOf('All', files, 0, null);
const inNumbers = (node) => `${number(node.missed)} missed, ${number(node.uncovered)} not covered, of ${number(node.scored)}`;

const HEATS = [[0, 'none'], [0.1, '≤ 10%'], [0.25, '≤ 25%'], [0.5, '≤ 50%'], [1, 'more']];

function tile([node, box]) {
  const heat = HEATS.findIndex(([most]) => uncaughtIn(node) / node.scored <= most);
  const style = `left:${100 * box.x / MAP_WIDTH}%;top:${100 * box.y / MAP_HEIGHT}%;`
    + `width:${100 * box.width / MAP_WIDTH}%;height:${100 * box.height / MAP_HEIGHT}%`;
  return el(`div.tile.heat${heat}${node === filter.place ? '.chosen' : ''}`,
    {style, title: `${node.file?.path ?? node.name}\n${inNumbers(node)}`, onclick: () => choosePlace(node)},
    box.width > 44 && box.height > 20 && el('span', node.name.replace(/\.(java|kt)$/, '')));
}

function placeRow(node) {
  const part = (status, value) => value > 0 && el(`span.${status}`, {style: `width:${100 * value / node.scored}%`});
  return el('div.place',
    el('button', {type: 'button', 'aria-pressed': node === filter.place, onclick: () => choosePlace(node === filter.place ? node.parent : node)},
      el('span.name', node.name),
      el('span.faint', {title: inNumbers(node)}, `${number(uncaughtIn(node))} of ${number(node.scored)}`),
      el('span.bar', part('Survived', node.missed), part('NoCoverage', node.uncovered))),
    node.file && el('a', {href: sourceLink(node.file), 'aria-label': `Source of ${node.name}`}, 'source'));
}

const filesUnder = (node) => (node.file ? [node] : node.children.flatMap(filesUnder));

function ranking(level, nodes) {
  return nodes.length > 0 && el('div.ranking', el('h3', `${level}, by uncaught mutants`),
    growingList(nodes, placeRow, Math.max(6, nodes.indexOf(filter.place) + 1)));
}

function showWhere() {
  const shown = filter.place.file ? filter.place.parent : filter.place;
  const trail = [];
  for (let node = filter.place; node; node = node.parent) trail.unshift(node);
  fill(byId('map'),
    files.length === 0 && el('p.faint', 'This run has no mutant.'),
    trail.length > 1 && el('p.trail', trail.map((node) => (node === filter.place ? el('strong', node.name)
      : [el('button.link', {type: 'button', onclick: () => choosePlace(node)}, node.name), ' › ']))),
    trail.length > 1 && el('p.narrow-only', el('button', {type: 'button', onclick: () => jumpToList({})}, '↑ List its mutants')),
    shown.scored > 0 && [
      // The rows below say the same, for the keyboard and for screen readers.
      el('div.treemap', {'aria-hidden': true}, tiles(shown).map(tile)),
      el('p.legend.faint.small', 'Share uncaught:', HEATS.map(([, label], heat) => el('span', el(`i.dot.heat${heat}`), label))),
    ],
    !shown.children[0]?.file && ranking(shown.level, shown.children),
    ranking('Files', filesUnder(shown).sort(mostUncaughtFirst)));
}

function choosePlace(place) {
  const focused = byId('map').contains(document.activeElement);
  // A place that lacks misses opens on what it has.
  refilter({place, kind: filter.kind === 'Survived' && !place.missed && place.uncovered ? 'NoCoverage' : filter.kind});
  showWhere();
  if (focused) (byId('map').querySelector('[aria-pressed=true]') ?? byId('map')).focus({preventScroll: true});
}
