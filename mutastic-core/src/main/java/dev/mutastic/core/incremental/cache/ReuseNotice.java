package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.Impact;
import dev.mutastic.core.incremental.impact.Input;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The line that says why stored verdicts are not reused. */
final class ReuseNotice {
    private static final String NONE = "No verdict is reused: ";
    private static final int REASONS_SHOWN = 3;

    private ReuseNotice() {}

    static String ofEnvironment(Map<String, String> stored, Map<String, String> today) {
        Set<String> names = new LinkedHashSet<>(today.keySet());
        names.addAll(stored.keySet());
        names.removeIf(name -> Objects.equals(stored.get(name), today.get(name)));
        return line(NONE, names.stream().map(name -> name + change(name, stored, today)).toList());
    }

    /** Empty if no input has changed: that an edit reopens some verdicts goes without saying. */
    static Optional<String> ofSome(List<Input> changed) {
        return changed.isEmpty()
                ? Optional.empty()
                : Optional.of(line("Some verdicts are not reused: ", reasons(changed).toList()));
    }

    static String ofAll(List<Input> changed, Optional<Impact> impact) {
        List<String> reasons =
                Stream.of(
                                impact.stream().flatMap(Impact::changesThatAnyTestMayFind),
                                reasons(changed),
                                impact.stream().flatMap(Impact::changesInCode))
                        .flatMap(each -> each)
                        .distinct()
                        .toList();
        return reasons.isEmpty()
                ? NONE + "none is stored for these mutants, with these tests and settings."
                : line(NONE, reasons);
    }

    private static String change(
            String name, Map<String, String> stored, Map<String, String> today) {
        if (!stored.containsKey(name)) {
            return " is new";
        }
        return today.containsKey(name) ? " changed" : " is gone";
    }

    private static Stream<String> reasons(List<Input> changed) {
        return changed.stream().map(Input::reason).distinct();
    }

    private static String line(String start, List<String> reasons) {
        int shown = Math.min(reasons.size(), REASONS_SHOWN);
        return start
                + String.join("; ", reasons.subList(0, shown))
                + (shown < reasons.size() ? "; and " + (reasons.size() - shown) + " more." : ".");
    }
}
