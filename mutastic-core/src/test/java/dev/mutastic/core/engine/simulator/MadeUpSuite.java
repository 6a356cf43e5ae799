package dev.mutastic.core.engine.simulator;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.MutantCoverage;
import dev.mutastic.core.engine.coverage.PlainTests;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.TestNode;
import dev.mutastic.worker.protocol.UniqueIds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Tests and mutants that a seed makes up, and what a coverage pass would show of them. */
record MadeUpSuite(
        List<MadeUpTest> tests,
        List<MadeUpMutant> mutants,
        boolean loadersWork,
        boolean restartEmptiesLibrary) {
    static final int FIELDS = 3;

    /** The number of one more field, which is final. */
    static final int POOL = FIELDS;

    private static final long MILLIS = 1_000_000;

    /** The kinds of which a suite is made. */
    record Kinds(List<MadeUpTest.Kind> ofTests, List<MadeUpMutant.Kind> ofMutants) {
        /**
         * Some faults take related mutants and many trials of one test, so some suites have few
         * kinds.
         */
        static Kinds any(Random random) {
            List<MadeUpTest.Kind> tests = new ArrayList<>(List.of(MadeUpTest.Kind.values()));
            int keptOfTen = random.nextBoolean() ? 7 : 2;
            tests.removeIf(
                    kind -> kind != MadeUpTest.Kind.PLAIN && random.nextInt(10) >= keptOfTen);
            List<MadeUpMutant.Kind> mutants = List.of(MadeUpMutant.Kind.values());
            int first = random.nextInt(mutants.size() - 2);
            return new Kinds(
                    tests, random.nextBoolean() ? mutants : mutants.subList(first, first + 3));
        }
    }

    static MadeUpSuite of(Random random, Kinds kinds) {
        // In a slow suite, catches are not repeated in the suite's order.
        boolean slow = random.nextBoolean();
        List<MadeUpTest> tests = new ArrayList<>();
        for (int count = 2 + random.nextInt(random.nextBoolean() ? 8 : 60);
                tests.size() < count; ) {
            MadeUpTest.Kind kind = kinds.ofTests().get(random.nextInt(kinds.ofTests().size()));
            long nanos =
                    kind == MadeUpTest.Kind.HEAVY
                            ? 1_500 * MILLIS
                            : random.nextInt(slow ? 900 : 5) * MILLIS;
            tests.add(new MadeUpTest(tests.size(), kind, random.nextInt(FIELDS), nanos));
        }
        List<MadeUpMutant> mutants = new ArrayList<>();
        while (mutants.size() < 20) {
            MadeUpMutant mutant = mutant(random, kinds.ofMutants(), tests);
            if (!slow || mutant.kind() != MadeUpMutant.Kind.WRONG_FROM_OTHER_STATE) {
                mutants.add(mutant);
            }
        }
        return new MadeUpSuite(tests, mutants, random.nextInt(8) > 0, random.nextBoolean());
    }

    private static MadeUpMutant mutant(
            Random random, List<MadeUpMutant.Kind> kinds, List<MadeUpTest> tests) {
        MadeUpMutant.Kind kind = kinds.get(random.nextInt(kinds.size()));
        Set<Integer> infected = new HashSet<>();
        Set<Integer> catchers = new HashSet<>();
        for (int left = random.nextInt(6); left > 0; left--) {
            MadeUpTest test = tests.get(random.nextInt(tests.size()));
            if (kind.runsOnce()
                    && (kind == MadeUpMutant.Kind.ONE_TIME || kind == MadeUpMutant.Kind.IN_START_UP
                            ? test.kind() == MadeUpTest.Kind.FLAKY
                            : test.kind() != MadeUpTest.Kind.PLAIN)) {
                continue;
            }
            infected.add(test.index());
            if (random.nextInt(4) == 0 && test.kind() != MadeUpTest.Kind.FLAKY) {
                catchers.add(test.index());
            }
        }
        return new MadeUpMutant(kind, infected, catchers, random.nextInt(FIELDS));
    }

    /** What the field holds when the test starts, in the suite's order with no mutant in. */
    int valueFor(MadeUpTest test) {
        return tests.stream()
                .limit(test.index())
                .filter(
                        earlier ->
                                earlier.kind() == MadeUpTest.Kind.WRITES
                                        && earlier.field() == test.field())
                .mapToInt(earlier -> earlier.index() + 1)
                .max()
                .orElse(0);
    }

    /** Whether a look shows what a mutant leaves in the beans. */
    boolean beansAreSeen() {
        return tests.size() % 3 == 0;
    }

    TestUnits record() {
        Result cold = new Result();
        Set<Integer> settings = new HashSet<>();
        String testClass = UniqueIds.parent(tests.get(0).id());
        cold.nodes.add(node(UniqueIds.parent(testClass)));
        cold.nodes.add(node(testClass));
        RecordedSpan setUp = new RecordedSpan();
        setUp.owner = testClass;
        setUp.nanos = tests.size() % 2 * 5_000 * MILLIS;
        cold.spans.add(setUp);
        for (MadeUpTest test : tests) {
            cold.nodes.add(node(test.id()));
            RecordedSpan span = recorded(test);
            if (test.kind() == MadeUpTest.Kind.SETS_ONCE && settings.add(test.field())) {
                span.changedLibraries = true;
                span.writingCommands = new int[] {test.field()};
            }
            cold.spans.add(span);
        }
        cold.holderFields = new int[] {POOL};
        TestUnits units = TestUnits.of(cold, Path.of(""), this::rerun);
        List<TestUnit> sharers =
                tests.stream()
                        .filter(test -> test.kind() == MadeUpTest.Kind.SHARES_BEANS)
                        .map(test -> units.all().get(test.index()))
                        .toList();
        sharers.forEach(unit -> unit.shareObjectsWith(sharers.get(0)));
        if (!beansAreSeen()) {
            sharers.forEach(TestUnit::markSharingUnseenState);
        }
        return units;
    }

    MutantCoverage coverageOf(MadeUpMutant mutant, TestUnits units) {
        List<TestUnit> users = units.inOrder(mutant.infected().stream().map(units.all()::get));
        List<TestUnit> infected =
                mutant.kind().runsOnce() ? users.stream().limit(1).toList() : users;
        boolean seenOnce = mutant.kind() == MadeUpMutant.Kind.ONE_TIME;
        boolean startUp =
                mutant.kind() == MadeUpMutant.Kind.IN_START_UP
                        || mutant.kind() == MadeUpMutant.Kind.STARTS_WITHOUT_WRITES;
        return new MutantCoverage(
                seenOnce ? Freshness.LOADER : startUp ? Freshness.JVM : Freshness.WARM,
                infected,
                infected,
                infected,
                seenOnce ? users : infected,
                seenOnce && users.size() % 2 == 0 ? Optional.of(users) : Optional.empty(),
                Optional.empty(),
                startUp ? 2 : 0,
                false,
                mutant.kind() == MadeUpMutant.Kind.ANNOTATION,
                mutant.kind() == MadeUpMutant.Kind.IN_CLASS_FILE
                                || mutant.kind() == MadeUpMutant.Kind.IN_FILE_AND_MEMORY
                        ? new PlainTests(users, false)
                        : PlainTests.NONE);
    }

    private Result rerun(List<TestUnit> units) {
        Result result = new Result();
        units.forEach(unit -> result.spans.add(recorded(tests.get(unit.index()))));
        return result;
    }

    private static RecordedSpan recorded(MadeUpTest test) {
        RecordedSpan span = new RecordedSpan();
        int[] field = {test.field()};
        span.owner = test.id();
        span.nanos = test.nanos();
        span.turns = test.kind() == MadeUpTest.Kind.HEAVY ? 1_000_000_000 : 1;
        span.readFields = test.reads() ? field : new int[0];
        span.writtenFields = test.kind() == MadeUpTest.Kind.WRITES ? field : new int[0];
        span.changedFields = span.writtenFields;
        if (test.kind() == MadeUpTest.Kind.USES_POOL) {
            span.readFields = new int[] {POOL};
            span.changedFields = span.readFields;
        }
        span.calledOutward = test.kind() != MadeUpTest.Kind.PLAIN;
        span.hits = new int[] {0, 1};
        span.storedData = test.kind() == MadeUpTest.Kind.STORES;
        span.changedLibraries = span.storedData || test.kind() == MadeUpTest.Kind.STORES_UNTRACED;
        span.storedInLibraries = span.changedLibraries ? List.of(MadeUpLibrary.ROWS) : List.of();
        span.storedContents = span.changedLibraries ? Map.of(MadeUpLibrary.ROWS, 1) : Map.of();
        span.commands =
                test.kind() == MadeUpTest.Kind.SETS_ONCE ? new int[] {test.field(), 1} : new int[0];
        span.concurrent = test.kind() == MadeUpTest.Kind.FLAKY;
        return span;
    }

    static TestNode node(String id) {
        TestNode node = new TestNode();
        node.id = id;
        node.name = id;
        node.parent = UniqueIds.parent(id);
        node.started = true;
        return node;
    }
}
