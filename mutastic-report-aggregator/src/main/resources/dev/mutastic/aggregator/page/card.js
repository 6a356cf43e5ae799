// All that is known of one mutant, and what to do about it.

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

function copyable(label, text, shown = text.replaceAll('\r\n', '\n')) {
  const code = el('pre', shown);
  const button = el('button', {type: 'button', 'aria-label': `Copy: ${label}`, onclick: () => copy(text, code, button)}, 'Copy');
  return el('div.copyable', code, button);
}

const fact = (label, ...content) => [el('dt', label), el('dd', content)];
const command = (label, text) => text && fact(label, copyable(label, text, inWholeWords(text)));

function testFacts(test) {
  const place = test.file ?? test.testClass;
  return [
    test.newFile && fact('Create', el('p', place), copyable('the new file', test.newFile)),
    fact('Suggested test',
      el('p', el('code', test.call), ' → ', el('code', test.today), ' today, and ', el('code', test.withMutant), ' with the mutant'),
      copyable('the test', test.tidyCode ?? test.code),
      el('p.faint', `Paste it into ${place}. `, test.observedOnly === false
        ? 'The expected value is one that the test itself passes in.'
        : 'It pins what the code does today, so check the expected value.')),
    test.imports && fact('Its imports', copyable('the imports', test.imports.join('\n'))),
  ];
}

function whyFacts({why, status, tests, testCount}) {
  if (status === 'NoCoverage') return [fact('Why', 'No test runs this code.'), fact('Fix', 'Add a test that runs it and checks the outcome.')];
  if (status !== 'Survived') return [];
  const others = testCount - tests.length;
  return [
    fact('Why', why ? prose(why.explanation) : 'Tests run this code, and all of them pass with the change in.'),
    why?.oracle && fact('Hint', prose(why.oracle)),
    fact('Fix', el('span.lines', why ? prose(why.fix) : 'Find an input for which the two versions differ, and assert the result.')),
    testCount > 0 && fact('Still passing', el('span.faint', tests.map(shortTest).join(', '), others > 0 && ` and ${number(others)} more`)),
  ];
}

function card(mutant) {
  const {hang, suggestedTest} = mutant;
  const flip = flips.get(mutant.id);
  const discounted = mutant.falseCatchBy ?? mutant.unconfirmedCatchBy;
  return el('article.card',
    el('p.change', el(`span.status.${mutant.status}`, STATUS_WORDS[mutant.status]), el('span', prose(mutant.description)),
      el('span.last.faint.small', {title: mutant.operator}, mutant.id),
      el('a', {href: sourceLink(mutant.file, mutant)}, 'Show in source')),
    diff(mutant),
    el('dl',
      flip && fact('Last run', STATUS_WORDS[flip.before], !isCaught(flip.after) && flip.caughtBy && ` by ${shortTest(flip.caughtBy)}`),
      mutant.caughtBy && fact('Caught by', shortTest(mutant.caughtBy), mutant.flaky && ', only on a second try'),
      hang && fact('Hung', shortTest(hang.test), hang.where && ` at ${hang.where}`),
      mutant.statusReason && fact('Reason', mutant.statusReason),
      discounted && fact('Not counted', `A catch by ${shortTest(discounted)}, which did not hold.`),
      whyFacts(mutant),
      mutant.inputs && fact('Inputs tried', mutant.inputs),
      suggestedTest && testFacts(suggestedTest),
      !suggestedTest && command('Find a test', mutant.reproduce),
      command('Prove the fix', mutant.doneWhen)),
    mutant.ignore && el('details.aside', el('summary', 'No test can catch it?'), copyable('Ignore it', mutant.ignore, inWholeWords(mutant.ignore))));
}
