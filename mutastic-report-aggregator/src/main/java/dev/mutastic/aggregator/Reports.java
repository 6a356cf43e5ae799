package dev.mutastic.aggregator;

import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.SetupException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The files that a run writes beside its events.
 *
 * @param telemetry whether to write the timings' own files
 */
public record Reports(Set<Report> chosen, boolean telemetry) {
    public static final Reports NONE = new Reports(Set.of(), false);

    /**
     * @param names each a format, a file's name, {@code all} or {@code none}; no name means all
     * @throws SetupException for an unknown name, naming the nearest
     */
    public static Reports parse(List<String> names, boolean telemetry) {
        Set<Report> all = EnumSet.allOf(Report.class);
        Map<String, Set<Report>> known = new LinkedHashMap<>();
        all.forEach(report -> known.put(report.name().toLowerCase(Locale.ROOT), Set.of(report)));
        known.put("all", all);
        known.put("none", Set.of());
        List<String> offered = new ArrayList<>(known.keySet());
        all.forEach(report -> known.put(report.fileName(), Set.of(report)));
        known.put(RunRecorder.FILE_NAME, Set.of());

        Set<Report> chosen = names.isEmpty() ? all : EnumSet.noneOf(Report.class);
        for (String name : names) {
            Set<Report> meant = known.get(name.strip().toLowerCase(Locale.ROOT));
            if (meant == null) {

                throw new SetupException(
                        "Unknown report \"%s\".%s\nSet mutastic.reports to a list of: %s."
                                .formatted(
                                        name,
                                        Nearest.hint(name, known.keySet()),
                                        String.join(", ", offered)));
            }
            chosen.addAll(meant);
        }
        return new Reports(chosen, telemetry);
    }
}
