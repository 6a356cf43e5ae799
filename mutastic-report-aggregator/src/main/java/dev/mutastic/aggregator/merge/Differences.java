package dev.mutastic.aggregator.merge;

import dev.mutastic.events.ModuleStart;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.Share;
import java.util.ArrayList;
import java.util.List;

/** How two runs of one module differ in what they ran on, in words. */
final class Differences {
    private Differences() {}

    /** Each follows "it ran with". */
    static List<String> of(RunIdentity odd, RunIdentity usual) {
        List<String> words = new ArrayList<>();
        if (!odd.version().equals(usual.version())) {
            words.add(
                    "another version of Mutastic (%s, not %s)"
                            .formatted(odd.version(), usual.version()));
        } else if (!odd.build().equals(usual.build())) {
            words.add("another build of Mutastic's version " + odd.version());
        }
        if (!odd.code().equals(usual.code())) {
            words.add("other code or tests");
        }
        if (!odd.dependencies().equals(usual.dependencies())) {
            words.add("other dependencies");
        }
        if (!odd.operators().equals(usual.operators())) {
            words.add("other settings (the operators)");
        } else if (!odd.settings().equals(usual.settings()) || odd.partial() != usual.partial()) {
            words.add("other settings");
        }
        return words;
    }

    /** The same for two shards, which must also have been dealt from the same mutants. */
    static List<String> of(ModuleStart odd, ModuleStart usual) {
        List<String> words = of(odd.identity(), usual.identity());
        Share one = odd.share();
        Share other = usual.share();
        if (!words.isEmpty() || one == null || other == null) {
            return words;
        }
        if (!one.version().equals(other.version())) {
            return List.of(
                    "another version of Mutastic (%s, not %s)"
                            .formatted(one.version(), other.version()));
        }
        if (!one.code().equals(other.code())) {
            return List.of("other code or tests");
        }
        return one.mutants() == other.mutants() && one.fingerprints().equals(other.fingerprints())
                ? List.of()
                : List.of("other mutants to deal from");
    }
}
