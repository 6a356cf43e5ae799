package dev.mutastic.aggregator.report;

import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.Status;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * Writes {@code mutations.xml} in PIT's layout, a mutant a line. The JDK's XML writer would cost
 * each run its start-up, and lets through characters that no parser accepts.
 */
public final class PitXml implements ReportWriter {
    public static final String FILE_NAME = "mutations.xml";

    private final Writer xml;

    public PitXml(ReportInput input, OutputStream output) throws IOException {
        xml = new BufferedWriter(new OutputStreamWriter(output, StandardCharsets.UTF_8));
        xml.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        RunFinished run = input.run().finished();
        xml.write(run.partialNote().map(note -> "<!-- " + note + " -->\n").orElse(""));
        // To PIT's readers, "partial" only says that line coverage was not recorded in full.
        xml.write(
                "<mutations partial=\"true\""
                        + (run.isCutShort() ? " unjudged=\"" + run.unjudged() + "\"" : "")
                        + ">\n");
    }

    @Override
    public void add(MutatedFile file) throws IOException {
        String name = file.name().substring(file.name().lastIndexOf('/') + 1);
        Map<String, Integer> counts = new HashMap<>();
        for (MutantResult mutant : file.mutants()) {
            // Readers tell a method's mutants apart by index. Skipped ones keep their number.
            String method = mutant.location().className() + "#" + mutant.location().method();
            int index = counts.getOrDefault(method, 0);
            counts.put(method, index + 1);
            // PIT has no status for a skipped mutant, and any other would change the score.
            if (mutant.status() != Status.IGNORED) {
                mutation(name, mutant, index);
            }
        }
    }

    @Override
    public void finish() throws IOException {
        xml.write("</mutations>\n");
        xml.flush();
    }

    private void mutation(String file, MutantResult mutant, int index) throws IOException {
        Location location = mutant.location();
        String method = location.method();
        int descriptor = method.contains("(") ? method.lastIndexOf('(') : method.length();
        Status status = mutant.status();
        xml.write("<mutation detected='" + status.caught());
        xml.write("' status='" + (status == Status.TIMEOUT ? "TIMED_OUT" : status.name()));
        xml.write("' numberOfTestsRun='" + mutant.get(MutantResult.TESTS_RUN) + "'>");
        element("sourceFile", file);
        element("mutatedClass", location.className());
        element("mutatedMethod", method.substring(0, descriptor));
        element("methodDescription", method.substring(descriptor));
        element("lineNumber", Integer.toString(location.line()));
        element("mutator", PitMutators.nameOf(mutant));
        xml.write("<indexes><index>" + index + "</index></indexes>");
        xml.write("<blocks><block>0</block></blocks>");
        String test = mutant.get(MutantResult.CAUGHT_BY);
        if (test == null) {
            xml.write("<killingTest/>");
        } else {
            element("killingTest", asPitNamesIt(test));
        }
        element("description", mutant.mutation().description());
        xml.write("</mutation>\n");
    }

    /** PIT's form for JUnit 4: {@code shop.PricingTest.method(shop.PricingTest)}. */
    private static String asPitNamesIt(String test) {
        String type = TestNames.classOf(test);
        return type.equals(test)
                ? test
                : type + "." + test.substring(type.length() + 1) + "(" + type + ")";
    }

    private void element(String name, String text) throws IOException {
        String escaped =
                SafeText.of(text)
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                        .replace("\ufffe", "\\ufffe")
                        .replace("\uffff", "\\uffff");
        xml.write("<" + name + ">" + escaped + "</" + name + ">");
    }
}
