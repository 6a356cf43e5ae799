// The screen of one source file: its listing, beside the card of the mutant that is open.

async function showSource(file, opened) {
  const listing = el('div.panel.listing');
  const side = el('aside.panel', {'aria-label': 'The open mutant', tabindex: 0});
  const showCard = (mutant) => {
    fill(side, mutant ? card(mutant) : el('p.faint', 'Choose a mark in the source, or step through the mutants with the arrows above it.'));
    side.scrollTop = 0;
  };
  fill(byId('source'),
    el('div.source-bar', el('a', {href: '#'}, '← Results'), el('h2', file.name), el('span.faint.small', file.path)),
    el('div.columns', listing, side));
  showCard(opened);
  byId('source').focus({preventScroll: true});
  scrollTo(0, 0);
  if (!linesOf(file).length) {
    fill(listing, el('p', 'This file was not found when the page was written, so it has no listing.'),
      growingList(file.mutants, (mutant) => [placeLink(mutant), ` ${STATUS_WORDS[mutant.status]}: `, prose(mutant.description)],
        Math.max(50, file.mutants.indexOf(opened) + 1)));
    return;
  }
  await openViewer(listing, file, opened, {
    onChoice(mutant) {
      if (!side.isConnected) return;
      showCard(mutant);
      fill(byId('notice'));
      view.id = mutant?.id ?? '';
      saveAddress();
    },
    // On a narrow screen the card lies over the foot of the listing.
    foot: () => innerHeight - (narrowScreen.matches ? side.offsetHeight : 0),
  });
  showTitle();
}
