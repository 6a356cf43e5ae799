package dev.mutastic.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static dev.mutastic.architecture.BuildModule.PLUGIN;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A front end describes its project and asks a session. What lies behind knows no front end. */
class FrontDoorTest {
    private static final Pattern TEXT =
            Pattern.compile(
                    "(?s)\"\"\".*?\"\"\"|'\\\\?.'|\"(?:\\\\.|[^\"\\\\])*+\"|/\\*.*?\\*/|//[^\\n]*");
    private static final Pattern OF_MAVEN =
            Pattern.compile(
                    "\\bmvn\\s|Maven|MAVEN|Surefire|pom\\.xml|\\bpom\\b(?!\\\\)|target/|\"target\"|maven-\\w+-plugin|-Dmutastic"
                            + "|mvnd|apache\\.maven|maven-plugin|artifactId|(?<!^IgnoreComments.java: \")mutastic:\\w|\\b[Tt]he goal\\b");
    private static final Pattern GLOBAL =
            Pattern.compile(
                    "java\\.lang\\.System\\.(set\\w+|clearProperty|exit)\\(.*|java\\.[\\w.]+\\.setDefault\\w*\\(.*|.*\\.getPlatformMBeanServer\\(.*|java\\.lang\\.Runtime\\.(exit|halt)\\(.*");

    @Test
    void thePluginUsesFewTypesBehindTheDoor() {
        Stream<String> used =
                PLUGIN.classes.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                        .filter(
                                type ->
                                        type.getPackageName()
                                                .matches(
                                                        "dev\\.mutastic\\.(?!maven|session$|session\\.(project|frontend|stored)$).*"))
                        .map(JavaClass::getName)
                        .map(name -> name.replaceAll(".*\\.|\\$.*", ""))
                        .distinct();
        assertThat(used)
                .contains("TestFork", "TestSetup")
                .isSubsetOf(
                        "AtomicFile",
                        "BuildTool",
                        "DoneWhen",
                        "FilePaths",
                        "CommandLine",
                        "ModuleLayout",
                        "Nearest",
                        "Notices",
                        "ProjectMap",
                        "ReviewReport",
                        "SafeText",
                        "SetupException",
                        "SourceSetOutput",
                        "ShutdownHook",
                        "SuggestSettings",
                        "TestFork",
                        "TestSetup");
    }

    @ParameterizedTest
    @EnumSource(names = {"EVENTS", "CORE", "REPORTS", "SESSION"})
    void noTextNamesMavensCommandsOrFiles(BuildModule module) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(module.folder.resolve("../../src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                TEXT.matcher(Files.readString(file))
                        .results()
                        .map(text -> text.group())
                        .filter(text -> text.startsWith("\""))
                        .forEach(text -> texts.add(file.getFileName() + ": " + text));
            }
        }
        assertThat(texts).hasSizeGreaterThan(100).filteredOn(OF_MAVEN.asPredicate()).isEmpty();
    }

    /** {@code FrontEndPipe} has a JVM of its own. */
    @ParameterizedTest
    @EnumSource(names = {"EVENTS", "CORE", "REPORTS", "SESSION"})
    void nothingGlobalIsChangedInTheHostJvm(BuildModule module) {
        noClasses()
                .that()
                .doNotHaveSimpleName("FrontEndPipe")
                .should()
                .callCodeUnitWhere(
                        DescribedPredicate.<JavaCodeUnitAccess<?>>describe(
                                "it changes the whole JVM",
                                call -> GLOBAL.matcher(call.getTarget().getFullName()).matches()))
                .check(module.classes);
    }
}
