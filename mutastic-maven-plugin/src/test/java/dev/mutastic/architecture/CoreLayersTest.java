package dev.mutastic.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static dev.mutastic.architecture.BuildModule.CORE;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The core's packages follow the flow of a run. */
class CoreLayersTest {
    private static final List<String> FLOW =
            List.of("project", "mutants", "engine", "incremental", "advice", "review", "run");

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int step = 0; step < FLOW.size() - 1; step++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(FLOW.subList(step, step + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(FLOW.subList(step + 1, FLOW.size())))
                    .check(CORE.classes);
        }
    }

    @Test
    void everyClassIsPartOfTheFlow() {
        classes()
                .that()
                .resideInAPackage(CORE.packages)
                .should()
                .resideInAnyPackage(packages(FLOW))
                .check(CORE.classes);
    }

    @Test
    void theVerdictPolicyRunsNothingAndReadsNoClock() {
        noClasses()
                .that()
                .resideInAPackage("..engine.policy")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.lang\\.(System|Thread|Process.*)|java\\.(io|nio|net|time)\\..*"
                                + "|.*\\.engine\\.(workers|files|runner|schedule)\\..*|.*\\.(Lane|SuiteState|TestJvms)")
                .check(CORE.classes);
    }

    /** It is on the boot class path, where the rest of the worker is not. */
    @Test
    void theWorkersAgentStandsAlone() {
        noClasses()
                .that()
                .resideInAPackage("..worker.agent")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.mutastic\\.worker\\.(?!agent\\.).*")
                .check(new ClassFileImporter().importPackages("dev.mutastic.worker.agent"));
    }

    /**
     * Of the workers it may use only what keeps files whole, finds copies of classes, and counts
     * JVMs.
     */
    @Test
    void theReferenceModeSharesNoDecisionWithTheFastPath() {
        noClasses()
                .that()
                .resideInAPackage("..engine.reference")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        ".*\\.engine\\.(instrument|coverage|policy|runner|schedule|trial)\\..*"
                                + "|.*\\.engine\\.workers\\.(?!GuardedJvm|Slots|ClassCopies).*"
                                + "|.*\\.worker\\.(driver|agent)\\..*|.*\\.(Engine|TestSetup)")
                .check(CORE.classes);
    }

    private static String[] packages(List<String> names) {
        return names.stream()
                .map(name -> "dev.mutastic.core." + name + "..")
                .toArray(String[]::new);
    }
}
