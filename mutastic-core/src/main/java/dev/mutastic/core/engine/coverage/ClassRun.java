package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.instrument.Instrumenter;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One test class's share of a coverage pass. State is named alike on every machine: a field as
 * {@code a.B.field}, a file without its folder.
 *
 * @param tests how many ran
 * @param inherited the state that it read before writing it
 */
public record ClassRun(
        String name,
        List<TestUnit> units,
        int tests,
        List<String> testNames,
        Set<String> inherited,
        Set<String> changed) {

    static List<ClassRun> allOf(TestTree tree, Instrumenter instrumenter) {

        Function<StateKey, String> names =
                state ->
                        state instanceof StateKey.Field field
                                ? instrumenter.nameOfField(field.number())
                                : new File(((StateKey.Resource) state).name()).getName();
        List<ClassRun> runs = new ArrayList<>();
        for (TestTree.Node node : tree.nodes()) {

            if (isClass(node)) {
                runs.add(
                        new ClassRun(
                                node.found.name,
                                node.units,
                                testsIn(node),
                                node.leaves().map(leaf -> leaf.found.name).distinct().toList(),
                                state(node, footprint -> footprint.inherited, names),
                                state(node, footprint -> footprint.changed, names)));
            }
        }
        return runs;
    }

    static boolean areSeparable(TestTree tree) {
        return !tree.lostCode()
                && tree.nodes().stream().noneMatch(ClassRun::concernsAll)
                && tree.nodes().stream().filter(ClassRun::isClass).mapToInt(ClassRun::testsIn).sum()
                        == tree.tests();
    }

    private static boolean isClass(TestTree.Node node) {
        return node.parent != null && node.parent.parent == null;
    }

    private static boolean concernsAll(TestTree.Node node) {
        return node.parent == null
                && node.spans.stream()
                        .anyMatch(span -> span.hits.length + span.initialiserHits.length > 0);
    }

    private static int testsIn(TestTree.Node node) {
        return node.found.tests + node.children.stream().mapToInt(ClassRun::testsIn).sum();
    }

    private static Set<String> state(
            TestTree.Node node,
            Function<Footprint, Set<StateKey>> kind,
            Function<StateKey, String> names) {
        return node.units.stream()
                .flatMap(TestUnit::footprints)
                .flatMap(footprint -> kind.apply(footprint).stream())
                .map(names)
                .collect(Collectors.toSet());
    }
}
