// Elements and words. A project's text enters the page only here, and only as text nodes.

const byId = (id) => document.getElementById(id);

/** Where layout.css puts everything in one column. */
const narrowScreen = matchMedia('(max-width: 960px)');

const withLineFeeds = (text) => text.replace(/\r\n?/g, '\n');

/** Shows characters that are invisible or turn text around. One for one, so that columns hold. */
const visible = (text) => text
  .replace(/[\0-\x08\x0b-\x1f]/g, (control) => String.fromCharCode(0x2400 + control.charCodeAt(0)))
  .replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, '\ufffd');

/** Replaces an element's children. Lists are flattened, and what is absent is left out. */
function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity)
    .filter((child) => child)
    .map((child) => (child instanceof Node ? child : visible(String(child)))));
  return element;
}

/** Makes an element: el('a.file', {href}, 'text'). The attributes are optional. */
function el(selector, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, visible(String(value)));
  }
  return fill(element, children);
}

/** A sentence of the events, which put code between backticks. Those within the code stay. */
function prose(text) {
  return text.split(/(?<=^|[\s(])`(.+?)`(?=$|[\s.,;:)])/s).map((part, index) => (index % 2 ? el('code', part) : part));
}

const number = (value) => value.toLocaleString('en');
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
const percent = (value) => `${value.toFixed(1)}%`;
const sum = (list, valueOf) => list.reduce((total, each) => total + valueOf(each), 0);
const withCommas = (parts) => parts.map((part, index) => [index > 0 && ', ', part]);
const shortTest = (test) => test.slice(test.split('#')[0].lastIndexOf('.') + 1);

function duration(ms) {
  if (ms < 1000) return `${ms} ms`;
  if (ms < 60000) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${number(Math.floor(seconds / 60))} min ${seconds % 60} s`;
}

/** A list that starts with its first few entries, and grows on request. The focus then goes to the first new one. */
function growingList(entries, render, first) {
  const list = el('ul.plain');
  const grow = (more) => {
    const shown = list.children.length;
    list.append(...entries.slice(shown, shown + more).map((entry) => el('li', {tabindex: -1}, render(entry))));
    const left = entries.length - list.children.length;
    fill(button, `Show ${number(Math.min(left, 100))} more`).hidden = left === 0;
    return list.children[shown];
  };
  const button = el('button.more', {
    type: 'button',
    onclick() {
      const row = grow(100);
      (row.querySelector('button') ?? row).focus();
    },
  });
  grow(first);
  return [list, button];
}
