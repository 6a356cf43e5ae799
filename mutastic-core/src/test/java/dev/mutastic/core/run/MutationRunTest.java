package dev.mutastic.core.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.engine.request.Narrowing;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.mutants.source.SourceMapper;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.PlainCommands;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Span;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MutationRunTest {
    private final KeptNotices notices = new KeptNotices();
    @TempDir static Path project;

    private final List<Event<?>> events = new ArrayList<>();

    @BeforeAll
    static void compile() throws IOException {
        Path source = Files.createDirectories(project.resolve("src/shop")).resolve("Pricing.java");
        Files.writeString(
                source,
                """
                package shop;
                class Pricing {
                    int discount(int total) {
                        return total >= 100 ? 10 : 0;
                    }
                }
                """);
        String classes = project.resolve("classes").toString();
        assertThat(
                        ToolProvider.getSystemJavaCompiler()
                                .run(
                                        null,
                                        null,
                                        null,
                                        "-proc:none",
                                        "-d",
                                        classes,
                                        source.toString()))
                .isZero();
    }

    @Test
    void codeWithNoTestsIsUncoveredWithAWarning() {
        run(request("src", "classes"));

        assertThat(events)
                .extracting(Event::reason)
                .containsExactly(
                        "run-started", "mutant-finished", "file-done", "file-tail", "run-finished");
        MutantResult mutant = (MutantResult) events.get(1);
        assertThat(mutant.status()).isEqualTo(Status.NO_COVERAGE);
        assertThat(mutant.get(MutantResult.MODULE)).isEqualTo("g:shop");
        assertThat(mutant.get(MutantResult.DOCS)).isEqualTo("docs/operators.md#boundary");
        Span span = new Span(new Span.Position(4, 22), new Span.Position(4, 24));
        assertThat(mutant.location())
                .isEqualTo(
                        new Location(
                                "src/shop/Pricing.java", 4, "shop.Pricing", "discount(I)I", span));
        assertThat(((RunFinished) events.get(4)).get(RunFinished.PASSED)).isFalse();
        assertThat(notices.warnings)
                .singleElement()
                .asString()
                .contains("No tests", "no test classes in", "Add a test");
    }

    @Test
    void aModuleWithNoCodePassesQuietlyWhateverItsGlobs() {
        run(request("absent", "absent", "shop.*"));

        assertThat(events).extracting(Event::reason).containsExactly("run-started", "run-finished");
        assertThat(((RunFinished) events.get(1)).get(RunFinished.PASSED)).isTrue();
        assertThat(notices.warnings).isEmpty();
    }

    @Test
    void sourcesWithNoClassesAreRefused() {
        assertThatThrownBy(() -> run(request("src", "absent")))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(
                        "No classes to mutate",
                        project.resolve("absent").toString(),
                        "compile task");
    }

    @Test
    void aGlobThatMatchesNothingIsRefused() {
        assertThatThrownBy(() -> run(request("src", "classes", "shop.*", "shop.Prcing")))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(
                        "matches \"shop.Prcing\" in mutastic.includes", "such as shop.Pricing");
        assertThat(events).isEmpty();
    }

    @Test
    void aSinksFailureEndsTheRun() {
        EventSink full =
                event -> {
                    if (event instanceof MutantResult) {
                        throw new SetupException("disk full");
                    }
                };

        assertThatThrownBy(() -> new MutationRun(request("src", "classes"), notices).run(full))
                .isInstanceOf(SetupException.class)
                .hasMessage("disk full");
    }

    @Test
    void eachVerdictBringsItsOwnFields() {
        RunRequest request = request("src", "classes");
        Mutant mutant =
                MutantFinder.find(
                                CompiledClasses.read(request.layout().classes()),
                                request.selection())
                        .get(0);
        MutantEvents results =
                new MutantEvents(
                        request,
                        List.of(mutant),
                        new SourceMapper(request.layout()).map(List.of(mutant)),
                        (miss, coveredBy) -> Optional.empty());
        List<String> tests = List.of("shop.CartTest#a", "shop.PricingTest#b");
        Verdict.Catch caught =
                new Verdict.Catch(tests.get(0), "java.lang.Error", FailureOrigin.CODE);
        Verdict.Hang hang = new Verdict.Hang(tests.get(0), "", false);
        Skip skip = new Skip(SkipKind.ARID, "logging");

        assertThat(
                        json(
                                results.of(
                                        mutant,
                                        new Verdict(
                                                Status.KILLED,
                                                tests,
                                                caught,
                                                null,
                                                null,
                                                true,
                                                1,
                                                2))))
                .contains(
                        "'caughtBy':'shop.CartTest#a','caughtWith':'java.lang.Error','failureOrigin':'code'")
                .contains("'coveredBy':['shop.PricingTest#b','shop.CartTest#a']");
        assertThat(
                        json(
                                results.of(
                                        mutant,
                                        new Verdict(
                                                Status.TIMEOUT,
                                                tests,
                                                null,
                                                hang,
                                                null,
                                                true,
                                                1,
                                                2))))
                .contains("'hang':{'test':'shop.CartTest#a','stoppedBy':'clock'}")
                .doesNotContain("caughtBy");
        assertThat(
                        json(
                                results.of(
                                        mutant,
                                        new Verdict(
                                                Status.IGNORED,
                                                List.of(),
                                                null,
                                                null,
                                                skip,
                                                false,
                                                0,
                                                0))))
                .contains("'statusReason':'arid: logging','skipKind':'arid'");
        assertThat(
                        results.of(
                                        mutant,
                                        new Verdict(
                                                Status.SURVIVED,
                                                tests,
                                                null,
                                                null,
                                                null,
                                                true,
                                                2,
                                                2))
                                .get(MutantResult.RENDERED))
                .contains(
                        "src/shop/Pricing.java:4",
                        "`>=` becomes `>`",
                        "PricingTest#b",
                        "mvn mutastic:verify -Dmutastic.id=" + mutant.id());
    }

    private static String json(Event<?> event) {
        return new String(EventJson.toLine(event), StandardCharsets.UTF_8).replace('"', '\'');
    }

    private void run(RunRequest request) {
        new MutationRun(request, notices).run(events::add);
    }

    private static RunRequest request(String sources, String classes, String... includes) {
        return new RunRequest(
                new ModuleLayout(
                        "g:shop",
                        "shop",
                        project,
                        project,
                        project.resolve("target"),
                        List.of(project.resolve(classes)),
                        List.of(project.resolve("test-classes")),
                        List.of(project.resolve(sources)),
                        List.of(),
                        StandardCharsets.UTF_8,
                        List.of()),
                List.of(),
                false,
                new MutantSelection(
                        Operators.select(List.of("mutastic/boundary")),
                        List.of(includes),
                        List.of(),
                        List.of(),
                        List.of()),
                Narrowing.NONE,
                new EngineSettings(1, Isolation.AUTO, 1, false, Rechecks.NONE),
                50,
                PlainCommands.NONE,
                SuggestSettings.PLAIN,
                Ignores.NONE);
    }
}
