// The list of lines with mutants: its filters and its pages.

const PAGE_SIZE = 10;

const KINDS = {
  Survived: ['Missed', 'most useful first'],
  NoCoverage: ['Not covered', 'that no test runs'],
  Changed: ['Changed', 'lost catches first'],
  Timeout: ['Timed out', 'which count as caught'],
  Killed: ['Caught', 'with nothing to fix'],
  Ignored: ['Skipped', 'outside the score'],
};

function byLine(some) {
  const lines = [];
  for (const mutant of some) {
    const lead = lines.at(-1)?.[0];
    if (lead?.file === mutant.file && lead.line === mutant.line) lines.at(-1).push(mutant);
    else lines.push([mutant]);
  }
  return lines;
}

const isNew = (line) => line.some((mutant) => newMisses?.has(mutant.id));
const withStatus = (status) => byLine(mutants.filter((mutant) => mutant.status === status));

const linesByKind = {
  Survived: queue,
  NoCoverage: withStatus('NoCoverage').sort((a, b) => isNew(b) - isNew(a)),
  Changed: byLine(mutants.filter((mutant) => flips.has(mutant.id)).sort((a, b) => isCaught(a.status) - isCaught(b.status))),
  Timeout: withStatus('Timeout'),
  Killed: withStatus('Killed'),
  Ignored: withStatus('Ignored'),
};

/** The list opens on what failed the gate, or else on the first thing that there is to fix. */
const firstKind = ['Survived', 'NoCoverage'].find((kind) => linesByKind[kind].some(isNew))
  ?? (queue.length || !finished.noCoverage ? 'Survived' : 'NoCoverage');

/** What is listed. The place is a node of the tree in where.js. */
const filter = {kind: firstKind, place: null, page: 0};

function matching(kind) {
  const words = byId('search').value.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (mutant) => {
    mutant.searched ??= [`${mutant.file.path}:${mutant.line}`, mutant.file.package, mutant.method, mutant.id, mutant.operator, mutant.description]
      .join(' ').toLowerCase();
    return words.every((word) => mutant.searched.includes(word));
  };
  const placed = linesByKind[kind].filter(([lead]) => filter.place.files.has(lead.file));
  return words.length ? placed.map((line) => line.filter(matches)).filter((line) => line.length) : placed;
}

function item(line, index) {
  const [lead] = line;
  const body = el('div');
  const render = () => body.firstChild ?? fill(body, el('p.path.faint', lead.file.path), line.map(card));
  const uncaught = lead.status === 'Survived' || lead.status === 'NoCoverage';
  const details = el('details.item.panel', {ontoggle: render},
    el('summary',
      el('span.title', el('strong', `${lead.file.name}:${lead.line}`), lead.method && el('span.faint', ` in ${lead.method}`)),
      newMisses && uncaught && (isNew(line) ? el('span.pill.bad', 'new') : el('span.pill.plain', 'in baseline')),
      line.some((mutant) => mutant.suggestedTest) && el('span.pill.good', 'test ready'),
      line.length > 1 && el('span.pill.plain', count(line.length, 'mutant')),
      el('span.brief', prose(lead.description), el('span.excerpt', linesOf(lead.file)[lead.line - 1]?.trim()))),
    body);
  if (index === 0) {
    render();
    details.open = true;
  }
  return details;
}

function showList() {
  const found = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, matching(kind)]));
  const size = (kind) => sum(found[kind], (line) => line.length);
  for (const button of byId('kinds').children) {
    fill(button, KINDS[button.value][0], ' ', el('span.faint', number(size(button.value))));
    button.setAttribute('aria-pressed', button.value === filter.kind);
  }
  const lines = found[filter.kind];
  const pages = Math.ceil(lines.length / PAGE_SIZE);
  const where = filter.place.parent ? ` in ${filter.place.name}` : '';
  const narrowed = where || byId('search').value;
  const clear = () => {
    byId('search').value = '';
    choosePlace(root);
    byId('search').focus();
  };
  fill(byId('listed'),
    lines.length ? `${count(size(filter.kind), 'mutant')} on ${count(lines.length, 'line')}${where}, ${KINDS[filter.kind][1]}. `
      : narrowed ? `Nothing matches${where}. ` : 'No mutant was missed.',
    narrowed && el('button.link', {type: 'button', onclick: clear}, 'Clear filters'));
  fill(byId('items'), lines.slice(filter.page * PAGE_SIZE, (filter.page + 1) * PAGE_SIZE).map(item));
  fill(byId('page-number'), `Page ${number(filter.page + 1)} of ${number(pages)}`);
  byId('pager').hidden = pages < 2;
  byId('previous').disabled = filter.page === 0;
  byId('next').disabled = filter.page >= pages - 1;
}

function refilter(change) {
  Object.assign(filter, {page: 0}, change);
  showList();
}

function jumpToList(change) {
  refilter(change);
  byId('fix').focus({preventScroll: true});
  byId('fix').scrollIntoView();
}

const jumpToKind = (kind) => jumpToList({kind});

function setUpList() {
  fill(byId('kinds'), Object.keys(KINDS).filter((kind) => kind === 'Survived' || linesByKind[kind].length)
    .map((kind) => el('button', {type: 'button', value: kind, onclick: () => refilter({kind})})));
  byId('search').addEventListener('input', () => refilter({}));
  byId('previous').addEventListener('click', () => jumpToList({page: filter.page - 1}));
  byId('next').addEventListener('click', () => jumpToList({page: filter.page + 1}));
}
