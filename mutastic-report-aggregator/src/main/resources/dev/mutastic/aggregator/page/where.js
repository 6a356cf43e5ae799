// Where the misses are: modules, packages and files, as a map and as rows. Choosing one filters the list.

const HEATS = [[0, 'none'], [0.1, '≤ 10%'], [0.25, '≤ 25%'], [0.5, '≤ 50%'], [1, 'more']];

/** Of the list's first item, at least so many pixels must show. */
const RESULTS_IN_VIEW = 120;

const inNumbers = (node) => `${number(node.missed)} missed, ${number(node.uncovered)} not covered, of ${count(node.scored, 'mutant')}`;
const filesUnder = (node) => (node.file ? [node] : node.children.flatMap(filesUnder));
const trailTo = (node) => (node ? [...trailTo(node.parent), node] : []);

/** The node whose map and rows are on the screen. */
let mapped = null;

function tile([node, box]) {
  const heat = HEATS.findIndex(([most]) => uncaughtIn(node) / node.scored <= most);
  const style = `left:${100 * box.x / MAP_WIDTH}%;top:${100 * box.y / MAP_HEIGHT}%;`
    + `width:${100 * box.width / MAP_WIDTH}%;height:${100 * box.height / MAP_HEIGHT}%`;
  return Object.assign(el(`div.tile.heat${heat}`,
    {style, title: `${node.file?.path ?? node.name}\n${inNumbers(node)}`, onclick: () => choosePlace(node)},
    box.width > 44 && box.height > 20 && el('span', node.name.replace(/\.(java|kt)$/, ''))), {node});
}

function moduleNote({totals}) {
  const own = [totals.threshold && `${totals.threshold}%`, totals.coveredThreshold && `${totals.coveredThreshold}% covered`].filter(Boolean);
  const notes = [
    own.length > 0 && el(totals.passed ? 'span.good' : 'span.bad', `${totals.passed ? 'meets' : 'below'} its own ${own.join(' and ')}`),
    totals.unjudged && `${number(totals.unjudged)} unjudged`,
  ].filter(Boolean);
  return notes.length > 0 && el('span.note.faint.small', withCommas(notes));
}

/** `home` tells the node from another of its name. */
function placeRow(node, home) {
  const part = (status, value) => value > 0 && el(`span.${status}`, {style: `width:${100 * value / node.scored}%`});
  const uncaught = node.scored ? `${number(uncaughtIn(node))} of ${number(node.scored)}` : 'all skipped';
  return el('div.place',
    Object.assign(el('button', {type: 'button', 'aria-pressed': node === chosenPlace(), onclick: () => choosePlace(node === chosenPlace() ? mapped : node)},
      el('span.name', node.name),
      el('span', {title: inNumbers(node)}, node.totals
        ? [node.scored > 0 && el('span.faint', `${uncaught} uncaught · `), el('strong', scoreOf(node))] : el('span.faint', uncaught)),
      node.totals && moduleNote(node),
      home && el('span.note.faint.small', home),
      el('span.bar', part('Survived', node.missed), part('NoCoverage', node.uncovered))), {node}),
    node.file && el('a', {href: sourceLink(node.file), 'aria-label': `Source of ${node.name}`}, 'source'));
}

function ranking(level, nodes) {
  const byName = Map.groupBy(nodes, (node) => node.name);
  const homeOf = (node) => byName.get(node.name).length > 1 && trailTo(node.parent).slice(1).map(({name}) => name).join(' › ');
  return nodes.length > 0 && el('div.ranking', el('h3', level === 'Modules' ? 'Modules, by score' : `${level}, by uncaught mutants`),
    growingList(nodes, (node) => placeRow(node, homeOf(node)), Math.max(6, nodes.indexOf(chosenPlace()) + 1)));
}

function showMap() {
  fill(byId('places'),
    mapped.scored > 0 && [
      // The rows below say the same, for the keyboard and for screen readers.
      el('div.treemap', {'aria-hidden': true}, tiles(mapped).map(tile)),
      el('p.legend.faint.small', 'Share uncaught:', HEATS.map(([, label], heat) => el('span', el(`i.dot.heat${heat}`), label))),
    ],
    !mapped.children[0]?.file && ranking(mapped.level, mapped.children),
    ranking('Files', filesUnder(mapped).sort(mostUncaughtFirst)));
  byId('map').scrollTop = 0;
}

/** Choosing a file leaves the map and the rows as they are, so that the reader can go on down them. */
function showWhere() {
  const place = chosenPlace();
  const wanted = place.file ? [mapped, root].find((node) => node?.files.has(place.file)) : place;
  if (wanted !== mapped) {
    mapped = wanted;
    showMap();
  }
  for (const each of byId('places').querySelectorAll('.tile')) each.classList.toggle('chosen', each.node === place);
  for (const each of byId('places').querySelectorAll('.place button')) each.setAttribute('aria-pressed', each.node === place);
  fill(byId('trail'),
    el('p.trail', trailTo(mapped).map((node) => node !== place && [el('button.link', {type: 'button', onclick: () => choosePlace(node)}, node.name), ' › ']),
      el('strong', place.name)),
    el('p.faint.small', place.scored ? [el('strong', scoreOf(place)), ` · ${inNumbers(place)}`] : 'No mutant to score.'),
    mapped !== root && el('p.narrow-only', el('button', {type: 'button', onclick: jumpToList}, '↑ List its mutants')));
}

function choosePlace(place) {
  const focused = byId('map').contains(document.activeElement);
  view.filter.in = place.id;
  // A tab with nothing of this place gives way to one with something to fix.
  refilter(hitsByTab().get(view.filter.tab)?.length ? {} : {tab: ''});
  if (focused && !byId('map').contains(document.activeElement)) byId('map').focus({preventScroll: true});
  if (narrowScreen.matches) {
    if (place.file) jumpToList();
    else byId('where').scrollIntoView();
  } else if (byId('tabs').getBoundingClientRect().top < 0 || byId('items').getBoundingClientRect().top > innerHeight - RESULTS_IN_VIEW) {
    byId('fix').scrollIntoView();
  }
}
