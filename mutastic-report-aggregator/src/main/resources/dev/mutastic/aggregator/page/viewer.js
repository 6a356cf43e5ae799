// Drives mutation-testing-elements. It gets one file at a time, so the size of the run does not matter.

/** The viewer puts a replacement in place of a location, so a mutant with no span gets a comment. */
function forViewer(mutant, index) {
  const line = linesOf(mutant.file)[mutant.line - 1];
  const exact = editFits(mutant);
  const [first, from, last, to] = exact ? mutant.span : [mutant.line, Math.max(0, line.search(/\S/)) + 1, mutant.line, line.length + 1];
  return {
    id: String(index),
    status: mutant.status,
    mutatorName: visible(mutant.operator),
    replacement: visible(exact ? mutant.replacement : `${line.trim()} // ${mutant.description}`),
    location: {start: {line: first, column: from}, end: {line: last, column: to}},
  };
}

/** Waits for a part of the viewer to render, and adds a style to it. */
async function part(parent, selector, style = '') {
  const element = parent.querySelector(selector);
  await element.updateComplete;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  element.shadowRoot.adoptedStyleSheets = [...element.shadowRoot.adoptedStyleSheets, sheet];
  return element.shadowRoot;
}

/** Long lines wrap, so that no change is off to the side. */
const LISTING_STYLE = `
  pre {font-size: 13px !important} code, table {width: 100%} td {vertical-align: top}
  td.code {width: 100%; white-space: pre-wrap; overflow-wrap: anywhere} td:not(.code) {white-space: pre}
  @media ${narrowScreen.media} {
    pre {padding-inline: 0 !important; font-size: 12px !important}
    .line .line-number {padding: 0 0 0 4px} .line-marker:before {padding: 0 3px}
  }`;

const FILTERS_STYLE = `
  .sticky {top: var(--source-bar) !important; gap: 12px !important; padding: 6px 3px !important; overflow-x: auto; background: var(--panel) !important; white-space: nowrap}
  .sticky > * {flex: none; margin-right: 0 !important}`;

/** Scrolls the open mutant's old and new code between two heights; if both do not fit, the start of the new. */
function bringIntoView(listing, id, head, foot) {
  const fresh = (listing.querySelector('.diff-new .diff-focus') ?? listing.querySelector('.diff-new')).getBoundingClientRect();
  const {top} = (listing.querySelector(`.diff-old .mutant[data-mutant-id="${id}"]`) ?? listing.querySelector('.diff-old')).getBoundingClientRect();
  if (top >= head && fresh.bottom <= foot) return;
  const middle = fresh.bottom - top <= foot - head ? (top + fresh.bottom) / 2 : fresh.top;
  scrollBy({top: middle - (head + foot) / 2, behavior: 'instant'});
}

/**
 * Shows a file in the holder, with one mutant opened if given. `onChoice` hears of each that the user opens, and of
 * none when it is closed. `foot` says how far down the screen the listing can be seen.
 */
async function openViewer(holder, file, opened, {onChoice, foot}) {
  if (!customElements.get('mutation-test-report-app')) {
    document.head.append(Object.assign(document.createElement('script'), {textContent: byId('viewer-code').textContent}));
  }
  const shown = file.mutants.filter((mutant) => mutant.line >= 1 && mutant.line <= linesOf(file).length);
  const app = el('mutation-test-report-app', {theme: document.documentElement.dataset.theme});
  holder.append(app);
  // The name only chooses the highlighting, and Java's is the nearest that there is to Kotlin's.
  app.path = ['mutant', 'Source.java'];
  app.report = {
    schemaVersion: '2',
    thresholds: {high: 80, low: 60},
    files: {'Source.java': {language: 'java', source: linesOf(file).join('\n'), mutants: shown.map(forViewer)}},
  };
  // The page has its own title, theme switch, totals and card for a mutant.
  const frame = await part(holder, 'mutation-test-report-app',
    '.container > :not(mte-mutant-view), mte-file-picker {display: none} .container {max-width: none !important; padding: 0 !important; background: none !important}');
  const screen = await part(frame, 'mte-mutant-view', 'mte-metrics-table, mte-drawer-mutant {display: none} main {padding: 0 !important}');
  const listing = await part(screen, 'mte-file', LISTING_STYLE);
  const filters = await part(listing, 'mte-state-filter', FILTERS_STYLE);
  listing.host.addEventListener('mutant-selected', ({detail: {selected, mutant}}) => {
    onChoice(selected ? shown[mutant.id] : undefined);
    const bar = filters.querySelector('.sticky');
    if (selected) bringIntoView(listing, mutant.id, parseFloat(getComputedStyle(bar).top) + bar.offsetHeight, foot());
  });
  // Its filters get the page's words, and must let the open mutant through. They tell the listing once they are rendered.
  listing.host.filters = listing.host.filters.map((filter) => (
    {...filter, label: STATUS_WORDS[filter.status], enabled: filter.enabled || filter.status === opened?.status}));
  for (const {host} of [listing, filters, listing]) await host.updateComplete;
  listing.querySelector(`svg[data-mutant-id="${shown.indexOf(opened)}"]`)?.dispatchEvent(new MouseEvent('click', {bubbles: true}));
}
