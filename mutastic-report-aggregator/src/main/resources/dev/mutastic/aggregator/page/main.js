// Starts the page, and follows its address between the overview and a source.

function showTitle() {
  document.title = visible(`${finished.score == null ? '' : `${percent(finished.score)} · `}${started.project} · Mutastic`);
}

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  document.querySelector('mutation-test-report-app')?.setAttribute('theme', theme);
  fill(byId('theme'), theme === 'dark' ? 'Light' : 'Dark').setAttribute('aria-label', `Switch to the ${theme === 'dark' ? 'light' : 'dark'} theme`);
}

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Where the reader was in the overview, to come back to. */
let leftAt = {top: 0, focused: null};

function follow() {
  const [, path, id = ''] = location.hash.match(/^#source\/([^?]*)(?:\?(.*))?$/) ?? [];
  const inSource = path !== undefined;
  const wasInSource = !byId('source').hidden;
  if (inSource && !wasInSource) leftAt = {top: scrollY, focused: document.activeElement, hash: leftAt.hash};
  byId('overview').hidden = inSource;
  byId('source').hidden = !inSource;
  if (inSource) {
    byId('source').focus();
    scrollTo(0, 0);
    showSource(decoded(path), decoded(id));
    return;
  }
  fill(byId('source'));
  if (wasInSource && (!location.hash || location.hash === leftAt.hash)) {
    leftAt.focused?.focus({preventScroll: true});
    scrollTo(0, leftAt.top);
  } else {
    byId(location.hash.slice(1))?.scrollIntoView();
  }
  leftAt.hash = location.hash;
}

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const followSystem = () => setTheme(prefersDark.matches ? 'dark' : 'light');
prefersDark.addEventListener('change', followSystem);
byId('theme').addEventListener('click', () => setTheme(document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark'));
addEventListener('hashchange', follow);
addEventListener('keydown', (event) => {
  if (event.key === '/' && !byId('overview').hidden && event.target !== byId('search')) {
    event.preventDefault();
    byId('search').focus();
  }
});
history.scrollRestoration = 'manual';

byId('no-script').remove();
fill(byId('project'), started.project);
followSystem();
showTitle();
showVerdict();
setUpList();
choosePlace(root);
showTests();
showTime();
follow();
