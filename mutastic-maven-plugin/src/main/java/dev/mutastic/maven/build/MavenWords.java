package dev.mutastic.maven.build;

import dev.mutastic.core.project.BuildTool;
import dev.mutastic.core.project.BuildTool.Term;
import java.util.Map;

/** What messages call Maven's commands and settings. */
public final class MavenWords {
    public static final BuildTool TOOL =
            new BuildTool(
                    Map.ofEntries(
                            Map.entry(Term.TOOL, "Maven"),
                            Map.entry(Term.RUNNER, "Surefire"),
                            Map.entry(Term.SET, "-D"),
                            Map.entry(Term.TEST, "`mvn test`"),
                            Map.entry(Term.COMPILE, "`mvn compile`"),
                            Map.entry(Term.CLEAN, "mvn clean"),
                            Map.entry(Term.RECOMPILE, "mvn clean compile"),
                            Map.entry(Term.RECOMPILE_TESTS, "`mvn clean test-compile`"),
                            Map.entry(
                                    Term.SKIP_SETTINGS,
                                    "mutastic.skip, skipTests and maven.test.skip"),
                            Map.entry(Term.SOURCE_SETTING, "<sourceDirectory>"),
                            Map.entry(Term.SKIP_COMPILE_SETTING, "maven.main.skip"),
                            Map.entry(Term.RELEASE_SETTING, "maven.compiler.release"),
                            Map.entry(
                                    Term.DEBUG_SETTING,
                                    "<debug> in maven-compiler-plugin, include \"lines\" in any <debuglevel>"),
                            Map.entry(
                                    Term.JVM_SETTINGS,
                                    "Surefire's jvm and workingDirectory settings"),
                            Map.entry(Term.JVM_ARGUMENTS_SETTING, "Surefire's argLine"),
                            Map.entry(
                                    Term.TIME_LIMIT_SETTING,
                                    "Surefire's forkedProcessTimeoutInSeconds"),
                            Map.entry(Term.OWN_JVM_OPTIONS, "MAVEN_OPTS")));

    private MavenWords() {}
}
