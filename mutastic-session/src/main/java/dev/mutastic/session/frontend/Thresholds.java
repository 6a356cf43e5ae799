package dev.mutastic.session.frontend;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The scores that a build of several modules must reach.
 *
 * @param shared for the summed counts
 * @param own for single modules, by id
 */
public record Thresholds(int shared, Map<String, Integer> own) {
    /**
     * @param declared whether the module's own build file sets it, rather than a parent
     */
    public record Setting(String module, int value, boolean declared) {}

    /** The top module need not be the others' parent: what they all inherit is shared too. */
    public static Thresholds of(int top, List<Setting> modules) {
        List<Integer> inherited =
                modules.stream()
                        .filter(module -> !module.declared() && module.value() > 0)
                        .map(Setting::value)
                        .distinct()
                        .toList();
        int shared =
                top == 0
                                && inherited.size() == 1
                                && modules.stream()
                                        .noneMatch(
                                                module -> !module.declared() && module.value() == 0)
                        ? inherited.get(0)
                        : top;
        return new Thresholds(
                shared,
                modules.stream()
                        .filter(module -> module.value() > 0)
                        .filter(module -> module.declared() || module.value() != shared)
                        .collect(Collectors.toMap(Setting::module, Setting::value)));
    }
}
