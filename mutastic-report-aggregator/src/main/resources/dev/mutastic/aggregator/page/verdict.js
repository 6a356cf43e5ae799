// The top of the page: the score, the gate, and the change since the last run.

const scoredOf = (totals) => totals.mutants - totals.ignored;
const caughtOf = (totals) => totals.killed + totals.timeout;
const gatedOf = (totals) => scoredOf(totals) + totals.untried + (totals.unjudged ?? 0);

/** The thresholds that apply to these totals, each with how many more mutants it needs caught. */
const thresholdsOf = (totals) => [
  ['threshold', totals.threshold, gatedOf(totals)],
  ['covered threshold', totals.coveredThreshold, gatedOf(totals) - totals.noCoverage],
].filter(([, least]) => least)
  .map(([name, least, whole]) => ({module: totals.module, name, least, short: Math.ceil(least * whole / 100) - caughtOf(totals)}));

/** In the words of the tabs, since the gate counts more than the missed. */
function newInWords() {
  const fresh = mutants.filter(isNew);
  const byStatus = Map.groupBy(fresh, (mutant) => mutant.status);
  const links = ['Survived', 'NoCoverage', 'Ignored'].filter((status) => byStatus.has(status)).map((status) => (
    listLink({tab: tabOf(status), new: '1'}, `${number(byStatus.get(status).length)} ${status === 'Ignored' ? 'not tried' : STATUS_WORDS[status]}`)));
  return fresh.length ? [`${count(fresh.length, 'new uncaught mutant')}: `, withCommas(links), '.'] : 'No new uncaught mutant.';
}

/** The gate's label, its tone and its reasons. The rules are in the order in which Gate tries them. */
function gate() {
  const untried = data('untried');
  const notes = untried[0] ? [`${count(untried[0], 'mutant')} could not be tried, and the gate counts such a mutant as missed.`] : [];
  if (finished.unjudged) notes.push(`The gate counts ${count(finished.unjudged, 'unjudged mutant')} as missed.`);
  const judged = (...reasons) => [...(finished.passed ? ['Passed', 'good'] : ['Failed', 'bad']), [...reasons, ...notes]];
  if (finished.stoppedBy === 'signal') return ['Stopped', 'bad', ['A run that was stopped passes no gate.']];
  if (finished.untestedModules) {
    return ['Failed', 'bad', [`The budget ended before the tests of ${finished.untestedModules.join(', ')} had run once.`]];
  }
  if (started.share) {
    return [`Shard ${started.share.number} of ${started.share.of}`, 'plain', ['No gate applies until the shards are merged.']];
  }
  if (finished.asked) {
    return judged(finished.passed ? 'Every mutant asked for is caught.' : 'Not every mutant asked for was found and caught.');
  }
  if (finished.failOnNew) return judged(newInWords(), `${number(finished.inBaseline ?? 0)} in the baseline.`);
  const gated = [finished, ...finished.modules ?? []]
    .map((totals, index) => ({...totals, untried: untried[index]})).flatMap(thresholdsOf);
  if (!gated.length) return ['No gate', 'plain', [prose('No threshold applies to this score. `mutastic.threshold` sets one.')]];
  const failed = gated.filter(({short}) => short > 0);
  if (!failed.length) {
    const shared = gated.filter(({module}) => !module).map(({name, least}) => `The ${name} is ${least}%.`);
    return judged(shared.join(' ') || 'Each module meets its own threshold.');
  }
  return judged(...failed.map(({module, name, least, short}) => (
    `${module ? `${moduleName(module)} is below its` : 'Below the'} ${name} of ${least}%: catch ${number(short)} more.`)));
}

function sinceLastRun() {
  if (finished.stoppedBy) return el('p.faint', 'Partial results are compared with no other run.');
  if (finished.previousScore == null || finished.score == null) return el('p.faint', 'No earlier run to compare with.');
  const change = finished.score - finished.previousScore;
  const gained = [...flips.values()].filter((flip) => isCaught(flip.after)).length;
  return [
    el('p', Math.abs(change) < 0.05 ? el('strong', 'Same score')
      : [el(change > 0 ? 'strong.good' : 'strong.bad', `${change > 0 ? '▲ Up' : '▼ Down'} ${Math.abs(change).toFixed(1)} points`),
        ` from ${percent(finished.previousScore)}`]),
    el('p.faint', finished.sameCodeAsLastRun ? 'On the same code and tests' : 'The code or tests changed',
      finished.sameMutasticAsLastRun ? '.' : ', with another Mutastic.'),
    flips.size > 0 && listLink({tab: 'changed'}, `${number(gained)} newly caught, ${number(flips.size - gained)} no longer caught`),
  ];
}

function scopeNote() {
  const {scope} = finished;
  if (scope) return `Only the ${count(scope.lineCount, 'line')} changed since ${scope.since}.`;
  if (started.partial) return 'A partial run: some modules were left out.';
  const identities = started.modules?.map((module) => module.identity) ?? [started.identity];
  return identities.some((identity) => identity?.partial) && 'A partial run: some mutants or tests were left out.';
}

/** Entries of a committed file that no longer hold, each with what became of its mutant. */
function outdated(ids, title, advice) {
  const entry = (id) => {
    const mutant = mutantsById.get(id);
    return [el('code', id), ' ', mutant ? [placeLink(mutant), ' ', prose(mutant.description), `: now ${STATUS_WORDS[mutant.status]}`] : 'Its code is gone, or has changed.'];
  };
  return ids?.length > 0 && el('details.whole.outdated', el('summary', `${number(ids.length)} ${ids.length === 1 ? 'entry' : 'entries'} ${title}`),
    el('p.faint', prose(advice)), growingList(ids, entry, 10));
}

function showVerdict() {
  const revised = sizeOf(TABS.get('revised').items);
  const [label, tone, reasons] = gate();
  const counts = {Killed: finished.killed, Timeout: finished.timeout, Survived: finished.survived, NoCoverage: finished.noCoverage};
  const parts = Object.entries(counts).filter(([, value]) => value);
  fill(byId('verdict'),
    el('div', el('h3', 'Mutation score', moduleTotals.size > 1 && ' of the whole build'),
      el('p.score', finished.score == null ? 'None' : percent(finished.score)),
      el('p.faint', finished.score == null
        ? (finished.stoppedBy ? 'No mutant was judged.' : finished.mutants ? 'Every mutant was skipped.' : 'There was nothing to mutate.')
        : `The tests catch ${number(caughtOf(finished))} of ${count(scoredOf(finished), 'mutant')} (bugs put in on purpose).`),
      finished.stoppedBy && el('p', el('strong.bad', data('partial'))),
      el('p.faint', scopeNote()),
      finished.uncountedIntegrationTests && el('p.faint', prose('Integration tests did not count. `mutastic.integrationTests` lets them.'))),
    el('div', el('h3', 'Gate'), el('p', el(`span.pill.${tone}`, label)), growingList(reasons, (reason) => reason, 3)),
    el('div', el('h3', 'Since the last run'), sinceLastRun()),
    parts.length > 0 && el('div.whole',
      el('div.stack', parts.map(([status, value]) => el(`span.${status}`, {style: `flex-grow:${value}`}))),
      el('p.legend',
        parts.map(([status, value]) => listLink({tab: tabOf(status)}, el(`i.dot.${status}`), `${number(value)} ${STATUS_WORDS[status]}`)),
        finished.ignored > 0 && listLink({tab: 'skipped'}, el('span.faint', `${number(finished.ignored)} skipped`)),
        revised > 0 && listLink({tab: 'revised'}, el('span.warn', `${count(revised, 'verdict')} revised for flaky tests`)),
        finished.coveredScore != null && el('span.faint.last', `${percent(finished.coveredScore)} caught where tests reach`))),
    outdated(finished.baselineCanGo, 'can go from the baseline', `The ${data('baseline-goal')} removes such entries.`),
    outdated(finished.staleIgnores, 'of the ignores went stale', 'Their code has changed. Delete them from `.mutastic/ignores.yaml`, or renew them.'));
}
