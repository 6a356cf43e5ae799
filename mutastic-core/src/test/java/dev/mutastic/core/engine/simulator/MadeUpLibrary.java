package dev.mutastic.core.engine.simulator;

import dev.mutastic.worker.protocol.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a dependency keeps for as long as its JVM lives. A test's field is the key of its row or
 * setting, and the number of the command that sets it.
 */
final class MadeUpLibrary {
    static final String ROWS = "Database.rows";
    private static final int NEW_COMMAND = MadeUpSuite.FIELDS;

    private final Set<Integer> rows = new HashSet<>();
    private final Set<Integer> untraced = new HashSet<>();
    private final Set<Integer> settings = new HashSet<>();
    private final int[] given = new int[MadeUpSuite.FIELDS];
    private boolean spoiled;
    private boolean strayRow;
    private boolean keptStrayRow;
    private boolean restarted;
    private boolean holdsEarlierRows;
    private boolean untracedOutlive;

    /** Its rows go with the application, or stay. */
    void restart(boolean empties) {
        restarted = true;
        untracedOutlive = !empties;
        if (empties) {
            rows.clear();
            untraced.clear();
            spoiled = false;
        }
        holdsEarlierRows = !rows.isEmpty();
        endApplication(empties);
    }

    void endApplication(boolean empties) {
        strayRow &= !empties;
        keptStrayRow = strayRow;
    }

    /** {@code mutant} is the kind of the one that runs in this test, or any other if none does. */
    boolean passes(MadeUpTest test, MadeUpMutant.Kind mutant, Result result) {
        int key = test.field();
        boolean writes =
                mutant != MadeUpMutant.Kind.SKIPS_WRITE
                        && mutant != MadeUpMutant.Kind.STARTS_WITHOUT_WRITES;
        if (mutant == MadeUpMutant.Kind.GIVES_NEW_COMMAND) {
            spoiled = true;
            wrote(NEW_COMMAND, result);
        }
        if (mutant == MadeUpMutant.Kind.COMMITS_ROW) {
            strayRow = true;
            result.committed = true;
        }
        return switch (test.kind()) {
            case STORES -> {
                result.metEarlierState |= holdsEarlierRows;
                boolean leftOver = writes ? !rows.add(key) : rows.contains(key);
                spoiled |= mutant == MadeUpMutant.Kind.STORES_BAD_VALUE;
                yield rows.contains(key)
                        && !(leftOver && mutant == MadeUpMutant.Kind.SKIPS_CLEAN_UP);
            }
            case STORES_UNTRACED -> {
                spoiled |= mutant == MadeUpMutant.Kind.STORES_BAD_VALUE;
                if (writes) {
                    boolean first = untraced.add(test.index());
                    result.storedContents.put(
                            test.id(),
                            Map.of(
                                    ROWS,
                                    mutant == MadeUpMutant.Kind.STORES_BAD_VALUE
                                            ? -1
                                            : first ? 2 : 1));
                }
                yield untraced.contains(test.index());
            }
            case SETS_ONCE -> {
                given[key] += writes ? 1 : 0;
                boolean other = mutant == MadeUpMutant.Kind.SETS_ANOTHER;
                result.operands
                        .computeIfAbsent(key, unused -> new ArrayList<>())
                        .add(other ? -1 : test.index());
                if (other) {
                    result.commandsAfterDifference =
                            IntStream.concat(
                                            Arrays.stream(result.commandsAfterDifference),
                                            IntStream.of(key))
                                    .toArray();
                } else if (writes && settings.add(key)) {
                    wrote(key, result);
                }
                yield settings.contains(key);
            }
            case READS_LIBRARY -> {
                result.metEarlierState |= keptStrayRow;
                yield !spoiled && !strayRow;
            }
            default -> true;
        };
    }

    void endTask(Result result) {
        result.commands =
                IntStream.range(0, given.length)
                        .flatMap(command -> IntStream.of(command, given[command]))
                        .toArray();
        Arrays.fill(given, 0);
        if (restarted) {
            int sum =
                    result.storedContents.values().stream()
                            .mapToInt(contents -> contents.get(ROWS))
                            .sum();
            result.storedContents.put("", untracedOutlive ? Map.of(ROWS, sum) : Map.of());
            result.metEarlierState |= result.writingCommands.length > 0;
        }
        restarted = false;
        holdsEarlierRows = false;
    }

    private static void wrote(int command, Result result) {
        result.writingCommands =
                IntStream.concat(Arrays.stream(result.writingCommands), IntStream.of(command))
                        .toArray();
        result.storingCommands = result.writingCommands;
    }
}
