package dev.mutastic.maven.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/**
 * Holds the tests that Mutastic ran in {@code surefire-choices} to Surefire's reports, and their
 * order to that of Surefire's own run. Each execution has a folder with its reports and both logs.
 */
public final class SameTestsCheck {
    private SameTestsCheck() {}

    public static void run(File project, int executions)
            throws IOException, XmlPullParserException {
        List<Path> rows;
        try (Stream<Path> files = Files.walk(project.toPath(), 4)) {
            rows = files.filter(file -> file.getParent().endsWith("target/rows")).toList();
        }
        assertThat(rows).hasSize(executions);
        List<String> faults = new ArrayList<>();
        for (Path row : rows) {
            Path name = project.toPath().relativize(row);
            List<String> theirs = Files.readAllLines(row.resolve("surefire.log"));
            List<String> ours = Files.readAllLines(row.resolve("mutastic.log"));
            Set<String> tests = new TreeSet<>();
            ours.stream()
                    .filter(line -> line.contains("#"))
                    .forEach(test -> tests.add(withoutPackage(test)));
            if (!tests.equals(reported(row))) {
                faults.add("%s: reported %s, ran %s".formatted(name, reported(row), tests));
            } else if (!ours.equals(theirs)) {
                faults.add("%s: the order is %s, not %s".formatted(name, ours, theirs));
            }
        }
        assertThat(faults).isEmpty();
    }

    private static Set<String> reported(Path row) throws IOException, XmlPullParserException {
        Set<String> tests = new TreeSet<>();
        for (File file : row.toFile().listFiles((folder, name) -> name.startsWith("TEST-"))) {
            try (var reader = Files.newBufferedReader(file.toPath())) {
                for (Xpp3Dom test : Xpp3DomBuilder.build(reader).getChildren("testcase")) {
                    String method = test.getAttribute("name").replaceFirst("[(\\[].*", "");
                    if (test.getChild("skipped") == null) {
                        tests.add(withoutPackage(test.getAttribute("classname") + "#" + method));
                    }
                }
            }
        }
        return tests;
    }

    /** The Platform's runner reports a class by its simple name. */
    private static String withoutPackage(String test) {
        return test.substring(test.lastIndexOf('.') + 1);
    }
}
