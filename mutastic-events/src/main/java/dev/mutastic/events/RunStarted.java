package dev.mutastic.events;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.mutastic.events.Key.Extra;
import dev.mutastic.events.Key.Required;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first event of a run. */
public final class RunStarted extends Event<RunStarted> {
    static final String REASON = "run-started";
    private static final Keys<RunStarted> KEYS = new Keys<>();

    public static final Required<RunStarted, String> PROJECT =
            KEYS.required("project", String.class);

    /** How many mutants will follow, skipped ones too. */
    public static final Extra<RunStarted, Integer> MUTANTS = KEYS.extra("mutants", Integer.class);

    public static final Extra<RunStarted, RunIdentity> IDENTITY =
            KEYS.extra("identity", RunIdentity.class);

    /** In a merged run, in place of the identity. */
    public static final Extra<RunStarted, List<ModuleStart>> MODULES =
            KEYS.extra("modules", new TypeReference<>() {});

    /** Only in a merged run whose build leaves out modules, as {@code -pl} does. */
    public static final Extra<RunStarted, Boolean> PARTIAL = KEYS.extra("partial", Boolean.class);

    /** Only in a shard. */
    public static final Extra<RunStarted, Share> SHARE = KEYS.extra("share", Share.class);

    /** For an agent: what a fix may change. */
    public static final Required<RunStarted, String> RULE = KEYS.required("rule", String.class);

    /** For an agent: when to write no test. */
    public static final Required<RunStarted, String> DECLINE =
            KEYS.required("decline", String.class);

    private RunStarted(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    /** An event with no field set yet. */
    public static RunStarted blank() {
        return new RunStarted(REASON, KEYS.noValues());
    }

    /** That of the run, or in a merged run those of its modules. */
    public List<RunIdentity> identities() {
        List<ModuleStart> modules = get(MODULES);
        return modules == null || modules.isEmpty()
                ? Stream.ofNullable(get(IDENTITY)).toList()
                : modules.stream().map(ModuleStart::identity).toList();
    }

    @Override
    RunStarted create(String reason, @Nullable Object[] values) {
        return new RunStarted(reason, values);
    }
}
