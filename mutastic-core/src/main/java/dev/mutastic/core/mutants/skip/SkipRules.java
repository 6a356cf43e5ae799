package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.skip.kotlin.KotlinRules;
import dev.mutastic.events.model.Glob;
import dev.mutastic.events.model.Skip;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Every skip rule. The first that matches gives the reason. */
public final class SkipRules {
    private final List<SkipRule> rules = new ArrayList<>();

    public SkipRules(List<String> excludeMethods, List<String> excludeCalls, Arid arid) {
        rules.addAll(
                List.of(
                        KotlinRules::check,
                        new SyntheticRule(),
                        new EnumMemberRule(),
                        new RecordMemberRule(),
                        new AssertRule(),
                        new ForEachRule(),
                        new ForEachEclipseRule(),
                        new StringSwitchRule(),
                        new TryWithResourcesRule(),
                        new TryWithResourcesJava8Rule(),
                        new TryWithResourcesEclipseRule(),
                        new EnumConstantRule(),
                        new EnumSwitchRule(),
                        new PatternSwitchRule(),
                        new RecordPatternRule(),
                        new ExhaustiveSwitchRule(),
                        new NullCheckRule(),
                        new RethrowRule(),
                        new GeneratedAnnotationRule(),
                        new LombokStatementRule(),
                        new DoNotMutateRule(),
                        new ExcludedMethodRule(Glob.all(excludeMethods)),
                        new ExcludedCallRule(Glob.all(excludeCalls)),
                        new DefaultWriteRule(),
                        new IdleEditRule(),
                        new DivisionByZeroRule()));
        if (arid != Arid.OFF) {
            GrowthRule growth = new GrowthRule();
            LoggingRule logging = new LoggingRule();
            ExceptionMessageRule messages = new ExceptionMessageRule();
            ToStringRule descriptions = new ToStringRule();
            rules.addAll(
                    List.of(
                            logging,
                            new MetricsRule(),
                            new CapacityHintRule(),
                            growth,
                            new EarlyGrowthRule(growth),
                            new SpareRoomRule(),
                            new MemoRule(),
                            new EarlyFlushRule(),
                            new FlushBeforeCloseRule(),
                            new SizeOrderRule(),
                            new RuntimeHintRule(),
                            new OwnInputRule(),
                            new SerialFormRule(),
                            new ToleranceRule(),
                            new SeparatorRule(),
                            new DefaultSetterRule(),
                            new ModificationCountRule(),
                            messages,
                            new TrivialGetterRule(),
                            new ChainingRule(),
                            new EmptyAlreadyRule(),
                            descriptions,
                            new HashMixingRule(),
                            new WordsRule(logging, messages, descriptions)));
        }
    }

    public Optional<Skip> check(Site site, Change change) {
        boolean whole = Substitutes.emptiesMethod(site, change);
        for (SkipRule rule : rules) {
            if (whole && rule.isAboutStatements()) {
                continue;
            }
            Optional<Skip> skip = rule.check(site, change);
            if (skip.isPresent()) {
                return skip;
            }
        }
        return Optional.empty();
    }
}
