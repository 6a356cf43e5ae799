// All that is known of one mutant, and what to do about it.

const TESTS_NAMED = 3;

const fact = (label, ...content) => [el('dt', label), el('dd', content)];
const command = (label, text) => text && fact(label, copyable(label, text, inWholeWords(text)));
const testsInWords = (tests) => tests.map(shortTest).join(', ');

/** The method goes without the class that its file's name already gives. */
function placeInWords({file, line, method}) {
  const own = `${file.name.split('.')[0]}.`;
  return [el('strong', `${file.name}:${line}`), el('span.faint', ` in ${method.startsWith(own) ? method.slice(own.length) : method}`)];
}

/** How some mutants stand to the baseline, and what flaky tests did to their verdicts. */
function marks(some) {
  const revised = some.find((mutant) => mutant.revised)?.revised;
  const leftOut = some.find((mutant) => mutant.leftOutTests)?.leftOutTests;
  return [
    newMisses && some.some(isUncaught) && (some.some(isNew) ? el('span.pill.bad', 'new') : el('span.pill.plain', 'in baseline')),
    some.some((mutant) => mutant.untried) && el('span.pill.warn', 'not tried'),
    revised && el('span.pill.warn', `was ${STATUS_WORDS[revised.before]}`),
    leftOut && el('span.pill.warn', `only a ${faultOf(leftOut)} test`),
  ];
}

const faultOf = (leftOut) => (leftOut.every((test) => finished.failing?.includes(test)) ? 'failing' : 'flaky');

function revisionInWords({revised: {before, tests}, flaky}) {
  if (flaky) return `It was missed at first, and caught on a second try, so ${testsInWords(tests)} is flaky.`;
  return isCaught(before) ? `It was ${before === 'Killed' ? 'caught by' : 'timed out in'} ${testsInWords(tests)}, which also fails with no mutant in. That does not count.`
    : `It was ${STATUS_WORDS[before]} until ${testsInWords(tests)} proved flaky.`;
}

function someOf(tests) {
  const names = el('span.faint', {tabindex: -1});
  const showAll = () => fill(names, testsInWords(tests)).focus({preventScroll: true});
  return fill(names, testsInWords(tests.slice(0, TESTS_NAMED)),
    tests.length > TESTS_NAMED && [' and ', el('button.link', {type: 'button', onclick: showAll}, `${number(tests.length - TESTS_NAMED)} more`)]);
}

/** An uncaught mutant's `why`, where its event has none. */
function usualWhy({status, leftOutTests}) {
  if (leftOutTests) {
    const fault = faultOf(leftOutTests);
    return {
      explanation: `Only ${leftOutTests.length === 1 ? `a ${fault} test runs` : `${fault} tests run`} this code, and such a test is left out: ${testsInWords(leftOutTests)}.`,
      fix: `Make that test ${fault === 'flaky' ? 'steady' : 'pass'}, or add one that runs this code and checks the outcome.`,
    };
  }
  return status === 'NoCoverage' ? {explanation: 'No test runs this code.', fix: 'Add a test that runs it and checks the outcome.'}
    : {explanation: 'Tests run this code, and all of them pass with the change in.', fix: 'Find an input for which the two versions differ, and assert the result.'};
}

function testFacts(test) {
  const place = test.file ?? test.testClass;
  return [
    test.newFile && fact('Create', el('p', place), copyable('the new file', test.newFile)),
    fact('Suggested test',
      el('p', 'Today: ', el('code', test.today), '. With the mutant: ', el('code', test.withMutant), '.'),
      copyable('the test', test.tidyCode ?? test.code),
      el('p.faint', `Paste it into ${place}. `, test.observedOnly === false ? 'The expected value is one that the test itself passes in.'
        : el('span.warn', 'Its expected value was only observed from today’s code, so check it.'))),
    test.imports && fact('Its imports', copyable('the imports', test.imports.join('\n'))),
  ];
}

function fixFacts(mutant, isNews) {
  const {suggestedTest: test} = mutant;
  const why = mutant.why ?? usualWhy(mutant);
  const passing = passingTests(mutant);
  const explained = fact('Why', prose(why.explanation));
  if (test && !isNews(mutant.proof)) return [explained, fact('Fix', 'The suggested test above catches this one too.')];
  return [
    explained,
    why.oracle && isNews(why.oracle) && fact('Hint', prose(why.oracle)),
    fact('Fix', el('span.lines', prose(why.fix))),
    passing.length > 0 && isNews(passing.join()) && fact('Still passing', someOf(passing)),
    mutant.inputs && isNews(mutant.inputs) && fact('Inputs tried', mutant.inputs),
    test ? testFacts(test) : command('Find a test', mutant.reproduce),
    command('Prove the fix', proofs[mutant.proof] ?? mutant.doneWhen),
  ];
}

/** `said` holds what the cards above it in its item have said, which it does not repeat. `placed` has it say where it is. */
function card(mutant, said = new Set(), placed = false) {
  const {hang, status} = mutant;
  const flip = flips.get(mutant.id);
  const isNews = (text) => !said.has(text) && said.add(text);
  return el('article.card',
    placed && el('p.small', {title: mutant.file.path}, placeInWords(mutant)),
    el('p.change', el(`span.status.${status}`, STATUS_WORDS[status]), el('span.description', prose(mutant.description)), marks([mutant]),
      el('span.last.faint.small', {title: mutant.operator}, mutant.id),
      el('a', {href: sourceLink(mutant.file, mutant)}, 'Show in source')),
    diff(mutant),
    el('dl',
      flip && fact('Last run', STATUS_WORDS[flip.before], !isCaught(flip.after) && flip.caughtBy && ` by ${shortTest(flip.caughtBy)}`),
      mutant.revised && fact('Revised', revisionInWords(mutant)),
      mutant.caughtBy && fact('Caught by', shortTest(mutant.caughtBy)),
      hang && fact('Hung', shortTest(hang.test), hang.where && ` at ${hang.where}`),
      mutant.statusReason && fact('Reason', prose(mutant.statusReason)),
      mutant.unconfirmedCatchBy && fact('Not counted', `A catch by ${shortTest(mutant.unconfirmedCatchBy)}, which did not repeat.`),
      (status === 'Survived' || status === 'NoCoverage') && fixFacts(mutant, isNews)),
    mutant.ignore && !mutant.suggestedTest
      && el('details.aside', el('summary', 'No test can catch it?'), copyable('Ignore it', mutant.ignore, inWholeWords(mutant.ignore))));
}
