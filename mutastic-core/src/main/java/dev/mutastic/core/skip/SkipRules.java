package dev.mutastic.core.skip;

import dev.mutastic.core.bytecode.Site;
import dev.mutastic.core.model.Glob;
import dev.mutastic.core.model.Skip;
import dev.mutastic.core.operator.Change;
import dev.mutastic.core.skip.kotlin.KotlinRules;
import java.util.List;
import java.util.Optional;

/** Every skip rule. The first that matches gives the reason. */
public final class SkipRules {
    private final List<SkipRule> rules;

    public SkipRules(List<String> excludeMethods, List<String> excludeCalls) {
        rules =
                List.of(
                        KotlinRules::check,
                        new SyntheticRule(),
                        new EnumMemberRule(),
                        new RecordMemberRule(),
                        new AssertRule(),
                        new ForEachRule(),
                        new StringSwitchRule(),
                        new TryWithResourcesRule(),
                        new ExcludedMethodRule(Glob.all(excludeMethods)),
                        new ExcludedCallRule(Glob.all(excludeCalls)));
    }

    public Optional<Skip> check(Site site, Change change) {
        for (SkipRule rule : rules) {
            Optional<Skip> skip = rule.check(site, change);
            if (skip.isPresent()) {
                return skip;
            }
        }
        return Optional.empty();
    }
}
