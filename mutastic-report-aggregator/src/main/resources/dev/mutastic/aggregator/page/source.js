// The screen of one source file: its listing, beside the card of the mutant that is open.

async function showSource(path, id) {
  const file = files.find((each) => each.path === path);
  const opened = file?.mutants.find((mutant) => mutant.id === id);
  const listing = el('div.panel.listing');
  const side = el('aside.panel', {'aria-label': 'The open mutant'}, opened ? card(opened)
    : el('p.faint', 'Choose a mark in the source, or step through the mutants with the arrows above it.'));
  fill(byId('source'),
    el('div.source-bar', el('a', {href: '#'}, '← Results'), el('h2', path.slice(path.lastIndexOf('/') + 1)), el('span.faint.small', path)),
    file ? el('div.columns', listing, side) : el('p', 'This run has no mutant in that file.'));
  if (!file) return;
  if (!linesOf(file).length) {
    fill(listing, el('p', 'This file was not found when the page was written, so it has no listing.'),
      growingList(file.mutants, (mutant) => [placeLink(mutant), ` ${STATUS_WORDS[mutant.status]}: `, prose(mutant.description)], 50));
    return;
  }
  fill(listing, el('p.faint.small', 'Here “Survived” means missed, “Killed” caught, and “Ignored” skipped.'));
  await openViewer(listing, file, opened, (mutant) => {
    if (byId('source').hidden || !side.isConnected) return;
    fill(side, card(mutant));
    history.replaceState(null, '', sourceLink(file, mutant));
  });
  showTitle();
}
