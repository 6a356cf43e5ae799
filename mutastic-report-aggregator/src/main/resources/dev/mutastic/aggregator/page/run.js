// The run, from the blocks that PageData and MutantRows write.

const data = (id) => JSON.parse(byId(`data-${id}`).textContent);
const started = data('started');
const finished = data('finished');
const testNames = data('tests');

const STATUS_WORDS = {
  Killed: 'caught', Timeout: 'timed out', Survived: 'missed', NoCoverage: 'not covered', Ignored: 'skipped',
};
const isCaught = (status) => status === 'Killed' || status === 'Timeout';

function readFile(index) {
  const [path, module, methods, rows] = data(`file-${index}`);
  const [[firstClass]] = methods;
  const file = {
    index, path, module,
    name: path.slice(path.lastIndexOf('/') + 1),
    package: firstClass.slice(0, Math.max(0, firstClass.lastIndexOf('.'))),
  };
  file.mutants = rows.map(([id, status, operator, method, line, span, description, replacement, ms, caughtBy, details]) => ({
    file, id, status, operator, line, span, ms,
    className: methods[method][0],
    method: methods[method][1],
    description: withLineFeeds(description),
    replacement: replacement && withLineFeeds(replacement),
    caughtBy: testNames[caughtBy],
    ...details,
  }));
  return file;
}

const files = Array.from({length: data('files')}, (_, index) => readFile(index));
const mutants = files.flatMap((file) => file.mutants);
const mutantsById = new Map(mutants.map((mutant) => [mutant.id, mutant]));
const flips = new Map((finished.changedSinceLastRun ?? []).map((flip) => [flip.id, flip]));

/** The items of the goal next, in its order: the missed mutants of each gap in the tests. `link` says what joins them. */
const queue = data('queue').map(([members, link]) => members.map(([file, member]) => Object.assign(files[file].mutants[member], {link})));

/** By a mutant's `proof`: the command that proves all the mutants that its suggested test catches. */
const proofs = data('proofs');

const newMisses = finished.newMisses && new Set(finished.newMisses);

/** Whether a gate counts it as missed. */
const isUncaught = (mutant) => mutant.status === 'Survived' || mutant.status === 'NoCoverage' || Boolean(mutant.untried);
const isNew = (mutant) => Boolean(newMisses?.has(mutant.id)) && isUncaught(mutant);

/** The tests that run a missed mutant. */
const passingTests = (mutant) => (mutant.passing ?? []).flatMap(([first, end]) => testNames.slice(first, end));

/** The flaky or failing tests that have a part in its verdict. */
const unsteadyTests = (mutant) => [...mutant.revised?.tests ?? [], ...mutant.leftOutTests ?? []];

/** A file's lines, read when first wanted. None if its source was not found. */
function linesOf(file) {
  if (!file.lines) {
    const text = data(`source-${file.index}`);
    file.lines = text ? withLineFeeds(text).split('\n').map(visible) : [];
  }
  return file.lines;
}
