package dev.mutastic.session.frontend;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Says what a build takes from PIT's settings, and what it does not.
 *
 * @param subject what configures PIT, at the start of a sentence
 * @param alternatives for settings of PIT's that only this build tool has or has a place for, where
 *     to look instead
 */
public record PitNotice(String subject, Map<String, String> alternatives) {
    /** Where to look for the effect of a setting that cannot be carried over as it is. */
    private static final Map<String, String> OURS =
            Map.of(
                    "mutators", "mutastic.operators",
                    "outputFormats", "mutastic.reports",
                    "timeoutFactor", "mutastic.timeoutFactor",
                    "timeoutConstant", "mutastic.timeoutFactor",
                    "fullMutationMatrix", "mutastic.killMatrix",
                    "crossModule", "mutastic.testsFrom",
                    "withHistory", "mutastic.cache",
                    "historyInputFile", "mutastic.cache",
                    "historyOutputFile", "mutastic.cache");

    /** One notice speaks for all the modules. Empty if none has settings for PIT. */
    public List<String> lines(List<PitTakeover> modules) {
        Set<String> taken = new LinkedHashSet<>();
        Set<String> similar = new LinkedHashSet<>();
        Set<String> without = new LinkedHashSet<>();
        for (PitTakeover module : modules) {
            if (module.sets("operators")) {
                taken.add("its default mutators (operators=pit)");
            }
            taken.addAll(module.taken());
            for (String name : module.left()) {
                String nearest = OURS.getOrDefault(name, alternatives.get(name));
                if (nearest == null) {
                    without.add(name);
                } else {
                    similar.add("%s (see %s)".formatted(name, nearest));
                }
            }
        }
        List<String> lines = new ArrayList<>();
        add(lines, "Taken from PIT", taken);
        add(lines, "Not taken", similar);
        add(lines, "No counterpart", without);
        if (!lines.isEmpty()) {
            lines.add(
                    0,
                    subject
                            + " configures PIT and not Mutastic. Any mutastic.* property wins; see docs/from-pit.md.");
        }
        return lines;
    }

    private static void add(List<String> lines, String heading, Set<String> names) {
        if (!names.isEmpty()) {
            lines.add("  %s: %s.".formatted(heading, String.join(", ", names)));
        }
    }
}
