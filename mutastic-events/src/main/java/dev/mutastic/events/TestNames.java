package dev.mutastic.events;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Test names, {@code com.example.PricingTest#method}, as reports order and shorten them. */
public final class TestNames {
    private static final List<String> SUFFIXES = List.of("Test", "Tests", "TestCase");

    private TestNames() {}

    public static String classOf(String test) {
        int hash = test.indexOf('#');
        return hash < 0 ? test : test.substring(0, hash);
    }

    public static String withoutPackage(String test) {
        return test.substring(classOf(test).lastIndexOf('.') + 1);
    }

    /** The tests of the class's own test class first, then the rest, each part by name. */
    public static List<String> ownFirst(String mutatedClass, Collection<String> tests) {
        return tests.stream().sorted().sorted(ownFirst(mutatedClass)).toList();
    }

    /** Puts the tests of the class's own test class before the rest. */
    public static Comparator<String> ownFirst(String mutatedClass) {
        Set<String> ownNames = new HashSet<>();
        for (String subject : outermost(mutatedClass)) {
            ownNames.add("Test" + subject);
            for (String suffix : SUFFIXES) {
                ownNames.add(subject + suffix);
                // Kotlin compiles the top-level functions of Pricing.kt into PricingKt.
                if (subject.endsWith("Kt")) {
                    ownNames.add(subject.substring(0, subject.length() - 2) + suffix);
                }
            }
        }
        return Comparator.comparing(
                test -> Collections.disjoint(ownNames, outermost(classOf(test))));
    }

    /** The first few by their short names, and how many more there are. */
    public static String inBrief(List<String> tests, int most) {
        String first =
                tests.stream()
                        .limit(most)
                        .map(TestNames::withoutPackage)
                        .collect(Collectors.joining(", "));
        return tests.size() > most ? first + " and " + (tests.size() - most) + " more" : first;
    }

    /** What its top-level class may be called: a {@code $} can be part of a name. */
    private static List<String> outermost(String className) {
        String simple = className.substring(className.lastIndexOf('.') + 1);
        List<String> names = new ArrayList<>(List.of(simple));
        for (int end = simple.indexOf('$', 1); end > 0; end = simple.indexOf('$', end + 1)) {
            names.add(simple.substring(0, end));
        }
        return names;
    }
}
