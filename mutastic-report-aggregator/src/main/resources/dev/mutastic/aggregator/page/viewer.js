// Drives mutation-testing-elements. It gets one file at a time, so the size of the run does not matter.

/** The viewer puts a replacement in place of a location, so a mutant with no span gets a comment. */
function forViewer(mutant, index) {
  const line = linesOf(mutant.file)[mutant.line - 1];
  const exact = spanFits(mutant) && mutant.replacement != null;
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

/** Shows a file in the holder, with one mutant opened if given. Tells of each that the user opens. */
async function openViewer(holder, file, opened, onChoice) {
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
  const view = await part(frame, 'mte-mutant-view', 'mte-metrics-table, mte-drawer-mutant {display: none} main {padding: 0 !important}');
  const listing = await part(view, 'mte-file', 'pre {font-size: 13px !important}');
  const filters = await part(listing, 'mte-state-filter',
    '.sticky {top: var(--source-bar) !important; flex-wrap: wrap; gap: 8px 12px !important; padding: 6px 0 !important; background: var(--panel) !important}');
  listing.host.addEventListener('mutant-selected', ({detail}) => detail.selected && onChoice(shown[detail.mutant.id]));
  if (shown.includes(opened)) filters.querySelector(`#filter-${opened.status}:not(:checked)`)?.click();
  await listing.host.updateComplete;
  listing.querySelector(`svg[data-mutant-id="${shown.indexOf(opened)}"]`)?.dispatchEvent(new MouseEvent('click', {bubbles: true}));
}
