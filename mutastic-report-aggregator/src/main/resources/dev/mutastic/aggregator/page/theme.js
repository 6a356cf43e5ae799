// Light or dark: the address's, or else the one last chosen in this browser, or else the system's.

const THEME_KEY = 'mutastic-theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** A browser may refuse its storage, as to a file or a CI artifact. The address then keeps the theme alone. */
function inStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function showTheme() {
  const theme = [view.theme, inStorage((storage) => storage.getItem(THEME_KEY)), prefersDark.matches ? 'dark' : 'light']
    .find((each) => each === 'dark' || each === 'light');
  document.documentElement.dataset.theme = theme;
  document.querySelector('mutation-test-report-app')?.setAttribute('theme', theme);
  fill(byId('theme'), theme === 'dark' ? 'Light' : 'Dark').setAttribute('aria-label', `Switch to the ${theme === 'dark' ? 'light' : 'dark'} theme`);
}

function setUpTheme() {
  prefersDark.addEventListener('change', showTheme);
  byId('theme').addEventListener('click', () => {
    view.theme = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark';
    inStorage((storage) => storage.setItem(THEME_KEY, view.theme));
    showTheme();
    saveAddress();
  });
  showTheme();
}
