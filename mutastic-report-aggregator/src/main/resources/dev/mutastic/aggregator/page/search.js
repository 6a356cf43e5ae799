// Finds mutants by words: in their code or, for a word that no code has, in the names of their tests.

function codeOf(mutant) {
  const [first, , last] = mutant.span ?? [mutant.line, 0, mutant.line];
  mutant.searched ??= [
    `${mutant.file.path}:${mutant.line}`, mutant.file.module, mutant.className, mutant.method, mutant.id, mutant.operator,
    mutant.description, mutant.statusReason, ...linesOf(mutant.file).slice(first - 1, last),
  ].join(' ').toLowerCase();
  return mutant.searched;
}

/** Tells the mutants with a test whose name has the word. A miss can have thousands, so those go by ranges. */
function testMatcher(word) {
  const has = (test) => test?.toLowerCase().includes(word);
  const hitsBefore = [0];
  for (const test of testNames) hitsBefore.push(hitsBefore.at(-1) + has(test));
  return (mutant) => [mutant.caughtBy, mutant.hang?.test, mutant.unconfirmedCatchBy, ...unsteadyTests(mutant)].some(has)
    || (mutant.suggestedTest && has(`${mutant.suggestedTest.testClass}#${mutant.suggestedTest.name}`))
    || mutant.passing?.some(([first, end]) => hitsBefore[end] > hitsBefore[first]);
}

/** Code goes first, or a search for a class would find all that the tests of that class reach. */
function wordMatcher(word) {
  const inCode = (mutant) => codeOf(mutant).includes(word);
  return mutants.some(inCode) ? inCode : testMatcher(word);
}

function searchFor(text) {
  const matchers = text.toLowerCase().split(/\s+/).filter(Boolean).map(wordMatcher);
  return (mutant) => matchers.every((matches) => matches(mutant));
}
