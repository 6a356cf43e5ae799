// The address holds all that the reader chose, as in #source/shop/Cart.java?m0f3a91d2&tab=caught&q=total.
// It is all in the fragment, the one part that a page opened from a file may change.

const NO_FILTER = {tab: '', in: '', test: '', q: '', ready: '', new: '', page: ''};

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

const encoded = (text) => encodeURIComponent(String(text).toWellFormed()).replaceAll('%2F', '/').replaceAll('%3A', ':');

/** `at` is a section or a source, and `id` the open mutant. What is not chosen is empty. */
function readAddress(hash) {
  const [, at, query = ''] = hash.match(/^#?([^?]*)(?:\?(.*))?$/s);
  const values = new URLSearchParams(query);
  return {
    at: decoded(at),
    id: decoded(query.split('&').find((part) => !part.includes('=')) ?? ''),
    theme: values.get('theme') ?? '',
    filter: Object.fromEntries(Object.keys(NO_FILTER).map((name) => [name, values.get(name) ?? ''])),
  };
}

function addressOf({at = '', id = '', filter = {}, theme = ''}) {
  const values = Object.entries({...filter, theme}).filter(([, value]) => value).map(([name, value]) => `${name}=${encoded(value)}`);
  const query = [encoded(id), ...values].filter(Boolean).join('&');
  return `#${encoded(at)}${query && `?${query}`}`;
}

/** What the page shows now. */
const view = readAddress(location.hash);

function saveAddress() {
  const url = new URL(location.href);
  url.hash = addressOf(view).slice(1);
  history.replaceState(null, '', url);
}

const sourceLink = (file, mutant) => addressOf({at: `source/${file.path}`, id: mutant?.id});
const placeLink = (mutant) => el('a', {href: sourceLink(mutant.file, mutant)}, `${mutant.file.name}:${mutant.line}`);
const listLink = (filter, ...content) => el('a', {href: addressOf({at: 'fix', filter})}, content);
