// The run, from the blocks that PageData and MutantRow write.

const data = (id) => JSON.parse(byId(`data-${id}`).textContent);
const started = data('started');
const finished = data('finished');

const STATUS_WORDS = {
  Killed: 'caught', Timeout: 'timed out', Survived: 'missed', NoCoverage: 'not covered', Ignored: 'skipped',
};
const isCaught = (status) => status === 'Killed' || status === 'Timeout';

function readFile(index) {
  const [path, module, className, rows] = data(`file-${index}`);
  const file = {
    index, path, module,
    name: path.slice(path.lastIndexOf('/') + 1),
    package: className.slice(0, Math.max(0, className.lastIndexOf('.'))),
  };
  file.mutants = rows.map(([id, status, operator, line, span, description, replacement, ms, caughtBy, details]) => (
    {file, id, status, operator, line, span, description, replacement, ms, caughtBy, ...details}));
  return file;
}

const files = Array.from({length: data('files')}, (_, index) => readFile(index));
const mutants = files.flatMap((file) => file.mutants);
const mutantsById = new Map(mutants.map((mutant) => [mutant.id, mutant]));
const flips = new Map((finished.changedSinceLastRun ?? []).map((flip) => [flip.id, flip]));
const newMisses = finished.newMisses && new Set(finished.newMisses);

/** The missed mutants of each gap in the tests, in the order of the goal next. */
const queue = data('queue').map((members) => members.map(([file, member]) => files[file].mutants[member]));

/** A file's lines, read when first wanted. None if its source was not found. */
function linesOf(file) {
  if (!file.lines) {
    const text = data(`source-${file.index}`);
    file.lines = text ? text.split(/\r\n|\r|\n/).map(visible) : [];
  }
  return file.lines;
}

const sourceLink = (file, mutant) => (
  `#source/${file.path.split('/').map(encodeURIComponent).join('/')}${mutant ? `?${encodeURIComponent(mutant.id)}` : ''}`);
const placeLink = (mutant) => el('a', {href: sourceLink(mutant.file, mutant)}, `${mutant.file.name}:${mutant.line}`);
