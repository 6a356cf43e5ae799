// The list's tabs, and which of their mutants the filters let through.

const grouped = (some, keyOf) => [...Map.groupBy(some, keyOf).values()];
const byLine = (some) => grouped(some, (mutant) => `${mutant.file.index} ${mutant.line}`);
const withStatus = (status) => mutants.filter((mutant) => mutant.status === status);
const hasTest = (mutant) => Boolean(mutant.suggestedTest);

/** An order that keeps ties as they are, with those first of which this holds. */
const firstIf = (holds) => (a, b) => holds(b) - holds(a);

/** By their names in the address. `group` says what the mutants of an item have in common. */
const TABS = new Map([
  ['missed', {label: 'Missed', group: ['in', 'gap'], note: 'most useful first', items: queue}],
  ['not-covered', {
    label: 'Not covered', group: ['in', 'gap'], note: 'which no test reaches',
    items: grouped(withStatus('NoCoverage').sort(firstIf(hasTest)).sort(firstIf(isNew)),
      (mutant) => mutant.proof ?? `${mutant.file.index} ${mutant.method}`),
  }],
  ['changed', {
    label: 'Changed', note: 'since the last run, lost catches first',
    items: byLine(mutants.filter((mutant) => flips.has(mutant.id)).sort(firstIf(isUncaught))),
  }],
  ['revised', {
    label: 'Revised', note: 'whose first verdict came from a flaky test',
    items: byLine(mutants.filter((mutant) => mutant.revised).sort(firstIf(isUncaught))),
  }],
  ['timed-out', {label: 'Timed out', note: 'which count as caught', items: byLine(withStatus('Timeout'))}],
  ['caught', {label: 'Caught', note: 'with nothing to fix', items: byLine(withStatus('Killed'))}],
  ['skipped', {label: 'Skipped', note: 'outside the score', items: byLine(withStatus('Ignored').sort(firstIf(isUncaught)))}],
]);

const tabOf = (status) => STATUS_WORDS[status].replace(' ', '-');
const sizeOf = (items) => sum(items, (item) => item.length);
const chosenPlace = () => places.get(view.filter.in) ?? root;

/** Each tab's items, with only the mutants that the filters let through. */
function hitsByTab() {
  const {q, test, ready, new: onlyNew} = view.filter;
  const place = chosenPlace();
  const found = searchFor(q);
  const matches = (mutant) => place.files.has(mutant.file) && (!ready || hasTest(mutant)) && (!onlyNew || isNew(mutant))
    && (!test || unsteadyTests(mutant).includes(test)) && found(mutant);
  return new Map([...TABS].map(([tab, {items}]) => [tab, items.map((item) => item.filter(matches)).filter((item) => item.length)]));
}

/** Until the reader chooses a tab, it is the one with what failed the gate, or else with something to fix. */
function openTab(hits) {
  const toFix = ['missed', 'not-covered'];
  return TABS.has(view.filter.tab) ? view.filter.tab
    : toFix.find((tab) => hits.get(tab).flat().some(isNew)) ?? toFix.find((tab) => hits.get(tab).length) ?? 'missed';
}

/** Sets the filters, if need be, so that they list this mutant. */
function filterFor(mutant) {
  const hits = hitsByTab();
  if (!hits.get(openTab(hits)).flat().some(({id}) => id === mutant.id)) view.filter = {...NO_FILTER, tab: tabOf(mutant.status)};
}

function showFiltered() {
  showList();
  showWhere();
}

function refilter(change) {
  Object.assign(view, {at: 'fix', id: '', filter: {...view.filter, page: '', ...change}});
  fill(byId('notice'));
  showFiltered();
  saveAddress();
}
