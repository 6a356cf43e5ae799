// The list of mutants: its controls, its items and its pages.

const PAGE_SIZE = 10;

/** The filters that the list on the screen stands for. */
let listedBy = null;

function item(members, open) {
  const [lead] = members;
  const body = el('div');
  const said = new Set();
  const lines = byLine(members).length;
  const render = () => body.firstChild ?? fill(body,
    el('p.path.faint', lead.file.path),
    lines > 1 && lead.link && el('p.gap', `One gap: ${lead.link}.`),
    members.map((mutant) => card(mutant, said, lines > 1 && mutant !== lead)));
  const noteInAddress = () => {
    if (!details.open) Object.assign(view, {at: 'fix', id: lead.id});
    else if (members.some(({id}) => id === view.id)) view.id = '';
    saveAddress();
  };
  const details = el('details.item.panel', {ontoggle: render},
    el('summary', {onclick: noteInAddress},
      el('span.title', placeInWords(lead)),
      marks(members),
      members.some(hasTest) ? el('span.pill.good', 'test ready') : lead.need && el('span.pill.need', lead.need),
      members.length > 1 && el('span.pill.plain', count(members.length, 'mutant'), lines > 1 && ` on ${number(lines)} lines`),
      el('span.brief', prose(lead.description), el('span.excerpt', linesOf(lead.file)[lead.line - 1]?.trim()))),
    body);
  if (open) {
    render();
    details.open = true;
  }
  return details;
}

/** For a control that goes when it is used, and would take the keyboard's focus with it. */
function refilterFromTabs(change) {
  refilter(change);
  byId('tabs').querySelector('[aria-pressed=true]').focus({preventScroll: true});
}

const filterButton = (selector, change, ...content) => el(selector, {type: 'button', onclick: () => refilterFromTabs(change)}, content);

function showControls(hits, tab) {
  for (const button of byId('tabs').children) {
    const listed = hits.get(button.value).flat();
    const fresh = listed.filter(isNew).length;
    fill(button, TABS.get(button.value).label, ' ', el('span.faint', number(listed.length)),
      fresh > 0 && el('span.bad', ` · ${number(fresh)} new`));
    button.setAttribute('aria-pressed', button.value === tab);
    button.hidden = !TABS.get(button.value).items.length && button.value !== 'missed' && button.value !== tab;
  }
  if (byId('search').value !== view.filter.q) byId('search').value = view.filter.q;
  const listed = hits.get(tab).flat();
  for (const [name, label, holds] of [['ready', 'Test ready', hasTest], ['new', 'New', isNew]]) {
    fill(byId(name), label, ' ', el('span.faint', number(listed.filter(holds).length))).setAttribute('aria-pressed', Boolean(view.filter[name]));
    byId(name).hidden = !view.filter[name] && !mutants.some(holds);
  }
  const place = chosenPlace();
  const chip = (name, ...content) => filterButton('button.chip', {[name]: ''},
    el('span.unseen', 'Remove the filter '), content, el('span', {'aria-hidden': true}, ' ✕'));
  fill(byId('chips'),
    place !== root && chip('in', place.name, el('span.faint', ` · ${scoreOf(place)}`)),
    view.filter.test && chip('test', shortTest(view.filter.test)));
}

function listedInWords(hits, tab) {
  const {label, group: [preposition, unit] = ['on', 'line'], note} = TABS.get(tab);
  const items = hits.get(tab);
  const narrowed = ['in', 'test', 'q', 'ready', 'new'].some((name) => view.filter[name]);
  const clear = narrowed && filterButton('button.link', {...NO_FILTER, tab: view.filter.tab}, 'Clear filters');
  if (items.length) return [`${count(sizeOf(items), 'mutant')} ${preposition} ${count(items.length, unit)}, ${note}. `, clear];
  const others = [...hits].filter(([, found]) => found.length).map(([other, found]) => (
    filterButton('button.link', {tab: other}, `${number(sizeOf(found))} ${TABS.get(other).label.toLowerCase()}`)));
  if (narrowed && !others.length) return ['Nothing matches. ', clear];
  return [narrowed ? 'Nothing in this tab matches. ' : `No mutant is ${label.toLowerCase()}. `, others.length > 0 && ['See ', withCommas(others), '. '], clear];
}

function showList() {
  const hits = hitsByTab();
  const tab = openTab(hits);
  const items = hits.get(tab);
  const pages = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
  const opened = items.findIndex((members) => members.some(({id}) => id === view.id));
  const page = opened >= 0 ? Math.floor(opened / PAGE_SIZE) + 1 : Math.min(pages, Math.max(1, parseInt(view.filter.page, 10) || 1));
  const first = (page - 1) * PAGE_SIZE;
  view.filter.page = page > 1 ? String(page) : '';
  listedBy = addressOf({filter: view.filter});
  showControls(hits, tab);
  fill(byId('listed'), listedInWords(hits, tab));
  fill(byId('items'), items.slice(first, first + PAGE_SIZE).map((members, index) => item(members, first + index === Math.max(first, opened))));
  fill(byId('page-number'), `Page ${number(page)} of ${number(pages)}`);
  byId('pager').hidden = pages < 2;
  byId('previous').disabled = page === 1;
  byId('next').disabled = page === pages;
}

function jumpToList() {
  byId('fix').focus({preventScroll: true});
  byId('fix').scrollIntoView();
}

function setUpList() {
  fill(byId('tabs'), [...TABS.keys()].map((tab) => el('button', {type: 'button', value: tab, onclick: () => refilter({tab})})));
  byId('search').addEventListener('input', () => refilter({q: byId('search').value}));
  for (const name of ['ready', 'new']) {
    byId(name).addEventListener('click', () => refilter({[name]: view.filter[name] ? '' : '1'}));
  }
  for (const [name, step] of [['previous', -1], ['next', 1]]) {
    byId(name).addEventListener('click', () => {
      refilter({page: String(Number(view.filter.page || 1) + step)});
      jumpToList();
    });
  }
}
