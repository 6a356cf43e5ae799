// Starts the page, and follows its address between the overview and a source.

function showTitle() {
  document.title = visible(`${finished.score == null ? '' : `${percent(finished.score)} · `}${started.project} · Mutastic`);
}

/** The mutant and the source that the address names, and in words what of it this run lacks. */
function lookUp() {
  const short = /^m[0-9a-f]{8}$/i.test(view.at);
  const id = short ? view.at : view.id;
  const path = view.at.match(/^source\/(.*)/s)?.[1];
  const named = files.find((file) => file.path === path);
  // Two modules can share an id, and a class can move to another file.
  const mutant = named?.mutants.find((each) => each.id === id) ?? mutantsById.get(id.toLowerCase());
  const file = short || path !== undefined ? mutant?.file ?? named : undefined;
  const lacks = [
    id && !mutant && `This run has no mutant with the id ${id}. An id changes with its code, so the link may be from another run.`,
    path !== undefined && !file && `This run has no mutant in ${path}.`,
    view.filter.in && !places.has(view.filter.in) && `This run has no mutant in ${view.filter.in}, so the list is not narrowed to it.`,
  ];
  return {mutant, file, notice: lacks.filter(Boolean).join(' ')};
}

/** Where the reader was in the overview, to come back to. */
let leftAt = null;

/** The list is rendered anew only if it must be, so that what the reader opened in it stays open. */
function showOverview(mutant, backTo) {
  fill(byId('source'));
  if (backTo && listedBy === addressOf({filter: view.filter}) && (!view.at || view.at === backTo.at)) {
    Object.assign(view, {at: backTo.at, id: backTo.id});
    backTo.focused.focus({preventScroll: true});
    scrollTo(0, backTo.top);
    return;
  }
  if (mutant) filterFor(mutant);
  if (mutant || listedBy !== addressOf({filter: view.filter})) showFiltered();
  const target = mutant ? byId('items').querySelector('[open] > summary') : [...byId('overview').querySelectorAll('section')].find(({id}) => id === view.at);
  target?.focus({preventScroll: true});
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
}

function follow() {
  const here = !byId('overview').hidden && {at: view.at, id: view.id, top: scrollY, focused: document.activeElement};
  const address = readAddress(location.hash);
  Object.assign(view, address, {theme: view.theme || address.theme});
  const {mutant, file, notice} = lookUp();
  fill(byId('notice'), notice);
  byId('overview').hidden = Boolean(file);
  byId('source').hidden = !file;
  if (mutant) view.id = mutant.id;
  if (file) {
    leftAt = here || leftAt;
    view.at = `source/${file.path}`;
    // The viewer reads the address too, and needs it well formed.
    saveAddress();
    showSource(file, mutant);
  } else {
    showOverview(mutant, !here && !notice && leftAt);
    saveAddress();
  }
  if (notice) scrollTo(0, 0);
}

/** A link with no filter of its own keeps the reader's. */
function followLink(event) {
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const to = readAddress(link.hash);
  const address = addressOf({...to, filter: Object.values(to.filter).some(Boolean) ? to.filter : view.filter, theme: view.theme});
  if (address !== addressOf(view)) history.pushState(null, '', address);
  follow();
}

addEventListener('hashchange', follow);
addEventListener('click', followLink);
addEventListener('keydown', (event) => {
  if (event.key === '/' && !byId('overview').hidden && event.target !== byId('search')) {
    event.preventDefault();
    byId('search').focus();
  }
});
history.scrollRestoration = 'manual';

byId('no-script').remove();
fill(byId('project'), started.project);
setUpTheme();
showTitle();
showVerdict();
setUpList();
showTests();
showTime();
follow();
