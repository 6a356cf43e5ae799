// Where the time went. A verdict from the cache took none of this run's.

const spentOn = (some) => sum(some, (mutant) => (mutant.cached ? 0 : mutant.ms));
const slowest = (rows) => rows.sort((a, b) => b[1] - a[1]).slice(0, 5);

/** Bars for pairs of a label and its milliseconds; nothing if none took any time. */
function timeChart(title, note, rows) {
  const taken = rows.filter(([, ms]) => ms > 0);
  const most = Math.max(...taken.map(([, ms]) => ms));
  return taken.length > 0 && el('div.panel', el('h3', title), el('p.faint', note),
    taken.map(([label, ms]) => el('div.timed', el('span.name', label), el('span.faint', duration(ms)),
      el('span.bar', el('span.spent', {style: `width:${100 * ms / most}%`})))));
}

/** Wall time. Events from a release that wrote no phases give only the coverage pass. */
function runPhases() {
  const {phases} = finished;
  const known = [
    ['Start-up', phases?.startUpMs],
    ['Finding mutants', phases?.analysisMs],
    ['Tests with no mutant in', (phases ?? finished).coverageMs],
    ['Trying mutants', phases?.mutantsMs],
    ['Tracing why tests missed', phases?.diagnosisMs],
    ['Finding tests to suggest', phases?.suggestMs],
    ['Storing the results', phases?.storeMs],
  ];
  return [...known, [phases ? 'All else' : 'Mutants and all else', finished.durationMs - sum(known, ([, ms]) => ms ?? 0)]];
}

function showTime() {
  const tried = mutants.filter((mutant) => !mutant.cached && mutant.ms > 0);
  fill(byId('time'),
    el('h2', 'Where the time went'),
    el('p.faint', `${duration(finished.durationMs)} with ${count(finished.workers, 'worker')}. `,
      finished.reused > 0 && `${count(finished.reused, 'verdict')} came from the cache.`),
    el('div.grid',
      timeChart('The run', 'By phase, on the clock.', runPhases()),
      moduleTotals.size > 1 && timeChart('Modules', 'The slowest.', slowest(finished.modules.map((module) => [moduleName(module.module), module.durationMs]))),
      timeChart('Mutants by verdict', 'Summed over the workers.', [
        ...Object.entries(STATUS_WORDS).map(([status, words]) => [words, spentOn(tried.filter((mutant) => mutant.status === status))]),
        ['second tries of misses', finished.phaseTimings?.survivorTailMs],
        ['in fresh state, of any verdict', finished.phases?.freshStateMs],
      ]),
      timeChart('Slowest files', 'All of their mutants together.',
        slowest(files.map((file) => [file, spentOn(file.mutants)])).map(([file, ms]) => [el('a', {href: sourceLink(file)}, file.name), ms])),
      timeChart('Slowest mutants', 'Each on its own.',
        slowest(tried.map((mutant) => [mutant, mutant.ms])).map(([mutant, ms]) => [[placeLink(mutant), ` ${STATUS_WORDS[mutant.status]}`], ms]))));
}
