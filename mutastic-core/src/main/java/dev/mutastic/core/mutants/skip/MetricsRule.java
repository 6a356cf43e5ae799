package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Skips counting and timing with a metrics library, and what serves only that. */
final class MetricsRule extends PatternRule {
    private static final List<String> LIBRARIES =
            List.of(
                    "io/micrometer/core/instrument/",
                    "com/codahale/metrics/",
                    "io/dropwizard/metrics5/",
                    "io/prometheus/",
                    "io/opentelemetry/api/metrics/",
                    "org/eclipse/microprofile/metrics/");

    private static final Set<String> RECORDS =
            Set.of("increment", "inc", "dec", "add", "mark", "update", "record", "observe", "set");

    private static final Set<String> LOOKS_UP =
            Set.of("counter", "timer", "summary", "meter", "histogram", "labels", "labelValues");

    /** {@code timer.record(() -> work())} does the work too. */
    private static final Pattern TAKES_WORK = Pattern.compile("Runnable;|Callable;|/function/");

    MetricsRule() {
        super(SkipKind.ARID, "metrics");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        return Feeders.of(
                site,
                Feeders.calls(site, call -> is(call, RECORDS) && call.desc.endsWith(")V")),
                at -> at instanceof MethodInsnNode call && is(call, LOOKS_UP));
    }

    private static boolean is(MethodInsnNode call, Set<String> names) {
        return names.contains(call.name)
                && LIBRARIES.stream().anyMatch(call.owner::startsWith)
                && !TAKES_WORK.matcher(call.desc).find();
    }
}
