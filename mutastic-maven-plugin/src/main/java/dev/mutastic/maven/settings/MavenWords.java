package dev.mutastic.maven.settings;

import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.DoneWhen;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What messages call Maven's commands and settings. */
public enum MavenWords implements BuildTool {
    TOOL;

    /** What {@link MavenCommandLine#verify} spells. */
    private static final Pattern VERIFY =
            Pattern.compile(
                    "(mvn \\S+:)verify(.*) (\"?)-Dmutastic\\.id=([\\w,]+)\\3", Pattern.DOTALL);

    @Override
    public String word(Term term) {
        return switch (term) {
            case TOOL -> "Maven";
            case RUNNER -> "Surefire";
            case PLUGIN -> "mutastic-maven-plugin";
            case BIND -> "bind the plugin";
            case MODULE_ID -> "groupId:artifactId";
            case BUILD_FOLDER -> "target";
            case GOAL -> "goal";
            case RUN -> "mutastic:run";
            case IGNORE -> "mutastic:ignore";
            case BASELINE -> "mutastic:baseline";
            case ORACLES -> "mutastic:oracles";
            case SET -> "-D";
            case TEST -> "`mvn test`";
            case COMPILE -> "`mvn compile`";
            case RECOMPILE -> "mvn clean compile";
            case RECOMPILE_TESTS -> "`mvn clean test-compile`";
            case SKIP_SETTINGS -> "mutastic.skip, skipTests and maven.test.skip";
            case SOURCE_SETTING -> "<sourceDirectory>";
            case SKIP_COMPILE_SETTING -> "maven.main.skip";
            case RELEASE_SETTING -> "maven.compiler.release";
            case DEBUG_SETTING ->
                    "<debug> in maven-compiler-plugin, include \"lines\" in any <debuglevel>";
            case JVM_SETTINGS -> "Surefire's jvm and workingDirectory settings";
            case JVM_ARGUMENTS_SETTING -> "Surefire's argLine";
            case TIME_LIMIT_SETTING -> "Surefire's forkedProcessTimeoutInSeconds";
            case OWN_JVM_OPTIONS -> "MAVEN_OPTS";
        };
    }

    @Override
    public Optional<DoneWhen> doneWhen(String command) {
        Matcher form = VERIFY.matcher(command);
        return form.matches()
                ? Optional.of(
                        new Verify(form.group(1), form.group(2), form.group(3), form.group(4)))
                : Optional.empty();
    }

    /**
     * @param plugin all that comes before the goal's name
     * @param options all that comes between that and the id
     * @param quote what the command's shell needs around a plain setting; empty but for PowerShell
     */
    private record Verify(String plugin, String options, String quote, String id)
            implements DoneWhen {
        @Override
        public String verify(List<String> ids) {
            return plugin + "verify" + options + setting("id", String.join(",", ids));
        }

        @Override
        public String next() {
            return plugin + "next" + options;
        }

        @Override
        public String nextForAgent() {
            return next() + " -q" + setting("format", "agent");
        }

        private String setting(String name, String value) {
            return " " + quote + "-Dmutastic." + name + "=" + value + quote;
        }
    }
}
