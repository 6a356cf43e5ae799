// A mutant as an edit of its source.

const CONTEXT_LINES = 2;

/** Whether the edit is known, and lies within the source: a file may be edited after its run. */
function editFits({span, replacement, file}) {
  const lines = linesOf(file);
  return Boolean(span) && replacement != null && span[2] <= lines.length && span[3] <= lines[span[2] - 1].length + 1;
}

/** The lines of some text, each as its parts before, in and after the piece that changes. */
function markedLines(before, changed, after) {
  return changed.split('\n').map((text, index, all) => [index === 0 ? before : '', text, index === all.length - 1 ? after : '']);
}

/** The event's own diff, which has the lines of the whole statement. Each row is its kind, its line's number, and the parts of its text. */
function rowsOfEvent({line, lines}) {
  let next = line;
  return lines.map((text) => [{'-': 'removed', '+': 'added'}[text[0]] ?? 'context', text[0] === '+' ? '' : next++, [text.slice(1), '', '']]);
}

/** The same from the source, where the change can be marked within its lines, and nothing is cut. */
function rowsOfSource(mutant, lines, statement) {
  const context = (first, last) => lines.slice(first - 1, last).map((line, index) => ['context', first + index, [line, '', '']]);
  const exact = editFits(mutant);
  const [first, from, last, to] = exact ? mutant.span : [mutant.line, 1, mutant.line, 1];
  const whole = lines.slice(first - 1, last).join('\n');
  const before = whole.slice(0, from - 1);
  const after = lines[last - 1].slice(to - 1);
  const changed = !exact ? [['here', first, [whole, '', '']]] : [
    ...markedLines(before, whole.slice(before.length, whole.length - after.length), after).map((parts, index) => ['removed', first + index, parts]),
    // A statement that is only removed leaves no line.
    ...`${before}${mutant.replacement}${after}`.trim() ? markedLines(before, mutant.replacement, after).map((parts) => ['added', '', parts]) : [],
  ];
  const top = Math.max(1, Math.min(first - CONTEXT_LINES, ...statement));
  return [...context(top, first - 1), ...changed, ...context(last + 1, Math.max(last + 1, ...statement))];
}

function diff(mutant) {
  const lines = linesOf(mutant.file);
  const given = mutant.diff ? rowsOfEvent(mutant.diff) : [];
  const inSource = given.length ? editFits(mutant) : mutant.line >= 1 && mutant.line <= lines.length;
  const rows = inSource ? rowsOfSource(mutant, lines, given.map(([, label]) => label).filter(Boolean)) : given;
  if (!rows.length) return el('p.faint', 'The source of this line was not found.');
  const margin = Math.min(...rows.map(([, , parts]) => parts.join('').search(/\S/)).filter((indent) => indent >= 0));
  return el('div.diff', rows.map(([kind, label, [before, changed, after]]) => {
    const marked = changed.slice(Math.max(0, margin - before.length));
    return el(`div.${kind}`, el('span.gutter', label), el('span.sign', {removed: '−', added: '+', here: '>'}[kind]),
      el('span.code', before.slice(margin), marked && el(kind === 'added' ? 'ins' : 'del', marked),
        after.slice(Math.max(0, margin - before.length - changed.length))));
  }));
}
