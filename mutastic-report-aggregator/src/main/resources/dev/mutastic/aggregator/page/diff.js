// A mutant as an edit of its source.

const CONTEXT_LINES = 2;

/** Whether the source is there and the span lies within it: a file may be edited after its run. */
function spanFits({span, file}) {
  const lines = linesOf(file);
  return Boolean(span) && span[2] <= lines.length && span[3] <= lines[span[2] - 1].length + 1;
}

function diff(mutant) {
  const row = (kind, label, sign, ...code) => el(`div.${kind}`, el('span.gutter', label), el('span.sign', sign), el('span', code));
  if (mutant.diff) {
    return el('div.diff', mutant.diff.map(({number, sign, text}) => (sign === ' ' ? row('context', number || '', '', text)
      : sign === '-' ? row('removed', number || '', '−', text) : row('added', '', '+', text))));
  }
  const lines = linesOf(mutant.file);
  if (mutant.line < 1 || mutant.line > lines.length) return el('p.faint', 'The source of this line was not found.');
  const exact = spanFits(mutant) && mutant.replacement != null;
  const [first, from, last, to] = exact ? mutant.span : [mutant.line, 1, mutant.line, 1];
  const top = Math.max(1, first - CONTEXT_LINES);
  const bottom = Math.min(lines.length, last + 1);
  const margin = Math.min(exact ? from - 1 : Infinity, ...lines.slice(top - 1, bottom)
    .filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const rows = [];
  for (let at = top; at <= bottom; at++) {
    const line = lines[at - 1];
    if (at < first || at > last) {
      rows.push(row('context', at, '', line.slice(margin)));
    } else if (!exact) {
      rows.push(row('here', at, '>', line.slice(margin)));
    } else {
      const start = at === first ? from - 1 : margin;
      const end = at === last ? to - 1 : line.length;
      rows.push(row('removed', at, '−', line.slice(margin, start), el('del', line.slice(start, end)), line.slice(end)));
      if (at === last) {
        const added = mutant.replacement.split(/\r\n?|\n/);
        added.forEach((text, index) => {
          const head = index === 0 ? lines[first - 1].slice(margin, from - 1) : '';
          const tail = index === added.length - 1 ? line.slice(end) : '';
          const code = index === 0 ? text : text.slice(Math.min(margin, Math.max(0, text.search(/\S/))));
          if ((head + code + tail).trim()) rows.push(row('added', '', '+', head, el('ins', code), tail));
        });
      }
    }
  }
  return el('div.diff', rows);
}
