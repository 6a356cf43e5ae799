// Tests that check too little, or that cannot be relied on.

const LIKELY_REASONS = {
  'changed-since-last-run': 'It caught a mutant in only one of two runs of the same code.',
  'catch-not-repeated': 'It caught a mutant, but not when tried again.',
};

const testEntry = (test, ...notes) => [el('code', {title: test}, shortTest(test)), el('p.faint', notes)];

function mutantLinks(ids) {
  const links = ids.slice(0, 3).map((id) => (mutantsById.has(id) ? placeLink(mutantsById.get(id)) : id));
  return [' ', withCommas(links), ids.length > links.length && ` and ${number(ids.length - links.length)} more`];
}

const touchedByTest = Map.groupBy(
  mutants.flatMap((mutant) => [...new Set(unsteadyTests(mutant))].map((test) => ({test, mutant}))), ({test}) => test);

/** Links to the verdicts that a flaky or failing test had a part in. */
function effectsOf(test) {
  const touched = (touchedByTest.get(test) ?? []).map(({mutant}) => mutant);
  const revised = touched.filter((mutant) => mutant.revised);
  const alone = touched.filter((mutant) => mutant.status === 'NoCoverage');
  return [
    revised.length > 0 && el('p', listLink({tab: 'revised', test}, `${count(revised.length, 'verdict')} revised`), ':', mutantLinks(revised.map(({id}) => id))),
    alone.length > 0 && el('p', listLink({tab: 'not-covered', test}, `${count(alone.length, 'mutant')} not covered without it`)),
  ];
}

const withEffects = (entry) => (test) => [entry(test), effectsOf(test)];

function evidenceEntry(test) {
  const evidence = finished.flakyEvidence.find((each) => each.test === test);
  const calls = evidence ? [...evidence.reachesInTest, ...evidence.reaches] : [];
  return testEntry(test,
    evidence?.failure.length > 0 && `Failed with ${evidence.failure.join(', caused by ')}. `,
    evidence?.outside && 'That points to a network, a database, a channel or a file. ',
    calls.length > 0 && `It reaches ${calls.join(', ')}.`);
}

function showTests() {
  const {oracles} = finished;
  const needSuite = finished.flakyEvidence.filter((each) => each.failsAlone && !finished.flaky.includes(each.test));
  const caughtLate = [...new Set(mutants.filter((mutant) => mutant.flaky).flatMap(unsteadyTests))];
  const groups = [
    ['Flaky', 'They both failed and passed with no mutant in, and were left out.', finished.flaky, withEffects(evidenceEntry)],
    ['Failing', 'They fail with no mutant in, and were left out.', finished.failing, withEffects(testEntry)],
    ['Caught on a second try', 'They passed with a mutant in, and then failed with it.', caughtLate, withEffects(testEntry)],
    ['Order-dependent', 'They pass in their suite, but fail on their own.', needSuite, (each) => evidenceEntry(each.test)],
    ['Likely flaky', 'Their catches come and go.', finished.likelyFlaky,
      (each) => testEntry(each.test, each.reasons.map((reason) => LIKELY_REASONS[reason]).join(' '), mutantLinks(each.mutants))],
    ['No assertion', 'They have no assertion that can fail.', oracles?.noneTests, testEntry],
    ['Constants only', 'They assert nothing that the code computes.', oracles?.constantTests, testEntry],
    ['Grade unknown', 'Their assertions could not be read. They may be good tests.', oracles?.unknownTests, testEntry],
    ['Blind to a change', 'They passed though a mutant changed what they did.', finished.differential?.tests, testEntry],
    ['Unrelated catches', 'They fail the same way whatever changes: flaky, or just broad.', finished.unrelatedCatches,
      (each) => testEntry(each.test, `Threw ${each.failure} at ${count(each.mutants.length, 'mutant')}:`, mutantLinks(each.mutants))],
    ['Pseudo-tested methods', 'Tests run them, and pass with them emptied.', finished.pseudoTested,
      (each) => testEntry(`${each.class}#${each.method.split('(')[0]}`, mutantLinks(each.mutants))],
  ].filter(([, , entries]) => entries?.length);
  fill(byId('tests'),
    el('h2', 'Weak and flaky tests'),
    el('p.faint', `${count(finished.tests, 'test')} ran. `,
      oracles?.coverage != null && `${percent(oracles.coverage)} of the graded test methods check a computed value. `,
      !groups.length && 'None was found to be weak or flaky.'),
    el('div.grid', groups.map(([title, meaning, entries, render]) => el('div.panel',
      el('h3', `${title} · ${number(entries.length)}`), el('p.faint', meaning), growingList(entries, render, 5)))));
}
