// Commands and code, each with a button that copies it.

async function copy(text, code, button) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served over plain HTTP has no navigator.clipboard.
    getSelection().selectAllChildren(code);
    copied = document.execCommand('copy');
  }
  fill(byId('announce'), copied ? 'Copied' : 'Selected: copy it with the keyboard');
  fill(button, copied ? 'Copied' : 'Selected');
  setTimeout(() => fill(button, 'Copy'), 1500);
}

/** A command wraps between its words, and not after the hyphen of an option. */
const inWholeWords = (text) => text.split(/( )/).map((word) => (word === ' ' ? word : el('span.word', word)));

function copyable(label, text, shown = withLineFeeds(text)) {
  const code = el('pre', shown);
  const button = el('button', {type: 'button', 'aria-label': `Copy: ${label}`, onclick: () => copy(text, code, button)}, 'Copy');
  return el('div.copyable', code, button);
}
