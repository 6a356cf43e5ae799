package dev.mutastic.maven.surefire;

import dev.mutastic.maven.config.PluginConfiguration;
import java.util.ArrayList;
import java.util.List;

/** Names the settings of Surefire that a mutation run does not follow. */
final class Departures {
    private static final List<String> TIME_LIMITS =
            List.of("parallelTestsTimeoutInSeconds", "parallelTestsTimeoutForcedInSeconds");

    private Departures() {}

    static List<String> of(SurefireExecution surefire) {
        PluginConfiguration settings = surefire.settings();
        List<String> found = new ArrayList<>();
        if (settings.text("parallel").filter(mode -> !mode.equals("none")).isPresent()) {
            found.add("parallel is not followed: each worker runs one test at a time");
        }
        if (settings.text("runOrder")
                .filter(order -> !order.equalsIgnoreCase(surefire.runOrder()))
                .isPresent()) {
            found.add("runOrder is not followed: tests run in the same order every time");
        }
        if (isAbove(1, settings, "failOnFlakeCount")) {
            found.add(
                    "failOnFlakeCount above 1 is not followed: a test that passes on a rerun catches no mutant");
        }
        if (isAbove(1, settings, "forkCount") && surefire.reusesForks()) {
            found.add(
                    "forkCount is not followed: mutastic.workers sets the number of JVMs, and each may run any test");
        }
        TIME_LIMITS.stream()
                .filter(name -> isAbove(0, settings, name))
                .map(name -> name + " is not followed: mutastic.timeoutFactor sets the limits")
                .forEach(found::add);
        if (settings.text("debugForkedProcess").isPresent()) {
            found.add("debugForkedProcess is not followed: use jvmArgs with one worker");
        }
        if (!settings.flag("useSystemClassLoader", true)
                || settings.flag("childDelegation", false)) {
            found.add(
                    "useSystemClassLoader and childDelegation are not followed: tests are on the JVM's class path");
        }
        if (!surefire.forks()) {
            found.add(
                    "choice to run tests inside Maven is not followed: they run in JVMs of their own");
        }
        return found.stream().map(departure -> "Surefire's " + departure + ".").toList();
    }

    /** What is no plain number, such as a count for each core, is taken to be above. */
    private static boolean isAbove(int usual, PluginConfiguration settings, String name) {
        try {
            return settings.text(name).filter(text -> Double.parseDouble(text) > usual).isPresent();
        } catch (NumberFormatException notPlain) {
            return true;
        }
    }
}
