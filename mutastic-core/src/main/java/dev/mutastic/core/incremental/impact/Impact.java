package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.incremental.impact.ProjectPart.Body;
import dev.mutastic.core.incremental.impact.ProjectPart.Declarations;
import dev.mutastic.core.incremental.impact.ProjectPart.Wildcard;
import dev.mutastic.core.incremental.impact.RecordedTests.TestClass;
import dev.mutastic.core.incremental.impact.RecordedTests.Trait;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.TestNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which recorded test classes a {@link ChangedParts} affects, and why. A class is affected if one
 * of its parts has changed. The other rules here foresee what the changed code may newly do.
 */
public final class Impact {
    private final RecordedTests recorded;
    private final ChangedParts change;
    private final boolean sameEnvironment;
    private final CodeIndex index;
    private final List<Body> bodies = new ArrayList<>();
    private final List<Wildcard> wildcards = new ArrayList<>();

    /** The classes in which anything changed. */
    private final Set<String> touched = new TreeSet<>();

    /** The same, without main classes in which only bodies changed: coverage tells of those. */
    private final Set<String> redeclared = new TreeSet<>();

    /**
     * @param sameEnvironment false if the tests were recorded with other libraries or settings
     */
    public Impact(RecordedTests recorded, ChangedParts change, boolean sameEnvironment) {
        this.recorded = recorded;
        this.change = change;
        this.sameEnvironment = sameEnvironment;
        this.index = change.today().index();
        for (ProjectPart part : change.inCode()) {
            if (part instanceof Body body) {
                bodies.add(body);
                touched.add(body.className());
            } else if (part instanceof Declarations type) {
                redeclared.add(type.className());
            } else if (part instanceof Wildcard wildcard) {
                wildcards.add(wildcard);
            }
        }
        touched.stream().filter(index::isTestCode).forEach(redeclared::add);
        touched.addAll(redeclared);
    }

    /** The record, in today's numbering. */
    public RecordedTests recorded() {
        return recorded.renumbered(change);
    }

    public boolean classesAreSeparable() {
        return recorded.separable();
    }

    /** The changes that reopen every verdict, in words. */
    public Stream<String> changesThatAnyTestMayFind() {
        Discoverable today = change.today().discoverable();
        return Stream.concat(
                today.resourcesChangedSince(recorded.discoverable()).stream()
                        .map(name -> "the resource " + name + " " + howChanged(name, today)),
                today.classesChangedSince(recorded.discoverable()).stream()
                        .map(name -> name + " changed, and a framework may find it for any test"));
    }

    /** The changed classes, in words. */
    public Stream<String> changesInCode() {
        return touched.stream().map(name -> "the class " + name + " changed");
    }

    private String howChanged(String resource, Discoverable today) {
        if (!recorded.discoverable().resources().containsKey(resource)) {
            return "is new";
        }
        return today.resources().containsKey(resource) ? "changed" : "is gone";
    }

    /** Whether anything in this class has changed. */
    public boolean touches(String className) {
        return touched.contains(className);
    }

    /** The test classes that ran a method of one of these main classes. */
    public List<String> covering(Set<String> classes) {
        Predicate<ProjectPart> inMainCode =
                part ->
                        part instanceof Body body
                                && classes.contains(body.className())
                                && !index.isTestCode(body.className());
        return recorded.classes().stream()
                .filter(each -> change.partsIn(each.parts()).anyMatch(inMainCode))
                .map(TestClass::name)
                .toList();
    }

    /** The affected ones among the suite's test classes. One with no record always is. */
    public AffectedTests on(TestSetup setup) {
        Dependents dependents = Dependents.all(index);
        Set<String> known =
                recorded.classes().stream().map(TestClass::name).collect(Collectors.toSet());
        Set<String> tests = new HashSet<>(known);
        tests.addAll(setup.testClasses());
        Optional<String> onAll = onEveryTest(dependents, tests);
        if (onAll.isPresent()) {
            return AffectedTests.all(setup, onAll.get());
        }
        Map<String, String> reasons = reasons(dependents);
        for (TestClass each : recorded.classes()) {
            if (each.is(Trait.NOT_SELECTABLE) && reasons.containsKey(each.name())) {
                return AffectedTests.all(setup, each.name() + " is affected, and is no test class");
            }
        }
        return AffectedTests.chosen(
                AffectedTests.Basis.COVERAGE,
                setup.testClasses(),
                name ->
                        Optional.ofNullable(
                                known.contains(name)
                                        ? reasons.get(name)
                                        : "has no recorded coverage"));
    }

    private Optional<String> onEveryTest(Dependents dependents, Set<String> tests) {
        if (!sameEnvironment) {
            return Optional.of("the dependencies, the JDK, the settings or Mutastic changed");
        }
        Discoverable today = change.today().discoverable();
        return today.resourcesChangedSince(recorded.discoverable()).stream()
                .findFirst()
                .map(name -> "the resource " + name + " changed")
                .or(this::changedSettings)
                .or(
                        () ->
                                dependents.foundByFramework(
                                        redeclared,
                                        today.classesChangedSince(recorded.discoverable()),
                                        tests))
                .or(
                        () ->
                                change.among(recorded.common())
                                        .or(() -> change.among(recorded.outsideTests()))
                                        .map(Impact::forAllTests));
    }

    private static String forAllTests(ProjectPart part) {
        return part instanceof Input
                ? part.reason()
                : "code that runs once for all tests " + part.reason();
    }

    private Optional<String> changedSettings() {
        return bodies.stream()
                .filter(body -> index.method(body).filter(MethodCode::changesSettings).isPresent())
                .findFirst()
                .map(body -> body.shortName() + " changed, and changes JVM settings");
    }

    private Map<String, String> reasons(Dependents dependents) {
        Map<String, ProjectPart> named = Dependents.besideCoverage(index).of(redeclared, wildcards);
        Map<String, ProjectPart> reachable = dependents.reachedBy(touched);
        Set<String> written = writtenFields();
        Map<String, String> reasons = new LinkedHashMap<>();
        for (TestClass each : recorded.classes()) {
            reasonFor(each, each.is(Trait.VARIES) ? reachable : named, written)
                    .ifPresent(reason -> reasons.putIfAbsent(each.name(), reason));
        }
        List<String> sharing =
                recorded.classes().stream()
                        .filter(each -> each.is(Trait.SHARES_STATE))
                        .map(TestClass::name)
                        .toList();
        sharing.stream()
                .filter(reasons::containsKey)
                .findFirst()
                .ifPresent(
                        source ->
                                sharing.forEach(
                                        name ->
                                                reasons.putIfAbsent(
                                                        name, "shares state with " + source)));
        return reasons;
    }

    /**
     * @param causes for each class that names changed code, that code
     */
    private Optional<String> reasonFor(
            TestClass test, Map<String, ProjectPart> causes, Set<String> written) {
        if (test.is(Trait.FAILED)) {
            return Optional.of("failed when its coverage was recorded");
        }
        // Its tests may be declared in nested classes, or in the members of a suite.
        Stream<String> classes =
                Stream.concat(
                        Stream.of(test.name()), test.testNames().stream().map(TestNames::classOf));
        return classes.flatMap(name -> Stream.ofNullable(causes.get(name)))
                .findFirst()
                .or(() -> change.among(test.parts()))
                .map(ProjectPart::reason)
                .or(
                        () ->
                                Collections.disjoint(test.inherited(), written)
                                        ? Optional.empty()
                                        : Optional.of("reads a field that changed code may write"));
    }

    /** The static fields that the changed methods, or those that they call, may change. */
    private Set<String> writtenFields() {
        Set<String> fields = new HashSet<>();
        Set<Body> seen = new HashSet<>(bodies);
        Deque<Body> open = new ArrayDeque<>(bodies);
        while (!open.isEmpty()) {
            index.method(open.remove())
                    .ifPresent(
                            method -> {
                                fields.addAll(method.writes());
                                method.calls().stream().filter(seen::add).forEach(open::add);
                            });
        }
        return fields;
    }
}
