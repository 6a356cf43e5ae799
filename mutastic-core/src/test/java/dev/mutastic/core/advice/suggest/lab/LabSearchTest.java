package dev.mutastic.core.advice.suggest.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.NotedCall;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.search.ModuleCode;
import dev.mutastic.core.advice.suggest.search.Search;
import dev.mutastic.core.advice.suggest.search.SearchEffort;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.testing.SnippetProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Searches that start from recorded tests, in a real worker. */
class LabSearchTest {
    @TempDir static Path project;
    private static Lab lab;
    private static List<Mutant> mutants;
    private static Recording recording;
    private static Search search;

    @BeforeAll
    static void record() throws IOException {
        Path classes = Files.createDirectory(project.resolve("classes"));
        for (String name : List.of("used", "saving", "unused")) {
            Path source =
                    Files.writeString(
                            project.resolve("Pipe.java"), WireSources.PIPE.formatted(name));
            String[] arguments = {"-proc:none", "-d", classes.toString(), source.toString()};
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                    .isZero();
        }
        Path libraries = Files.createDirectory(project.resolve("libraries"));
        SnippetProject shop =
                SnippetProject.in(project, "Wire", WireSources.MAIN, WireSources.TESTS)
                        .using(List.of(libraries));
        Files.move(classes.resolve("lib"), libraries.resolve("lib"));
        List<TestSetup> setups = List.of(shop.setup());
        lab =
                Lab.open(
                        shop.layout(),
                        setups,
                        new EngineSettings(1, Isolation.AUTO, 1, false, Rechecks.NONE));
        List<CompiledClass> main = CompiledClasses.read(shop.layout().classes());
        List<String> operators =
                List.of(
                        "mutastic/boundary",
                        "mutastic/arithmetic",
                        "mutastic/increment",
                        "collection/remove-wrapper",
                        "string/match-case",
                        "mutastic/remove-void-call");
        mutants = MutantFinder.find(main, MutantSelection.of(Operators.select(operators)));
        ModuleCode code = new ModuleCode(main, shop.layout(), setups);
        lab.load(new LabClasses(shop.layout(), setups, main, mutants, code));
        recording = lab.record(List.of("shop.WireTest"));
        search = new Search(lab::compare, code, recording.scripts());
    }

    @AfterAll
    static void close() {
        lab.close();
    }

    @Test
    void aLibrarysObjectIsBuiltAsTheTestsBuildIt() {
        Script script = found("isLong").script();

        assertCalls(script, "of", "isLong");
        assertThat((String) literal(script.steps().get(0), 0)).hasSize(6);
    }

    @Test
    void whatIsWrittenIntoALibrarysBufferIsReadBack() {
        Difference difference = found("sign");

        assertThat(difference.script().last().owner().getClassName()).isEqualTo("lib.used.Pipe");
        assertThat(difference.today()).isNotEqualTo(difference.withMutant());
    }

    @Test
    void aLibraryThatTheTestsUseInsideTheJvmStillCannotLeaveIt() {
        Path file = project.resolve("invented.txt");

        assertThat(discards("isLong", pipe("used", "abc"), pipe("used", "file:" + file)))
                .containsExactly(false, true);
        assertThat(file).doesNotExist();
    }

    @Test
    void noScriptCallsALibraryThatTookATestOutsideOrThatNoTestUses() {
        ScriptStep isNew =
                new ScriptStep(
                        Type.getObjectType("shop/Wire"),
                        "isNew",
                        "(I)Z",
                        null,
                        List.of(new Value.Literal(2)));

        assertThat(discards("isKept", pipe("saving", "abc"), pipe("unused", "abc"), isNew))
                .containsExactly(true, true, true);
        assertThat(find(in("isKept"))).isEmpty();
    }

    @Test
    void aTestsOwnSubclassStandsForAnAbstractClass() {
        Script script = found("takes").script();

        assertThat(script.steps().get(0).owner().getClassName()).isEqualTo("shop.WireTest$Short");
        assertThat(literal(script.last(), 0)).isEqualTo(12);
    }

    @Test
    void aCollectionThatTheMutantLeavesOpenIsCleared() {
        Difference difference = found("<init>");

        assertThat(difference.script().last().name()).isEqualTo("clear");
        assertThat(difference.today())
                .isEqualTo(
                        new StepOutcome.Threw(Type.getType(UnsupportedOperationException.class)));
    }

    @Test
    void whatIsWrittenIntoAnArgumentIsSeen() {
        assertCalls(found("fill").script(), "copyOf", "fill", "toString");
    }

    @Test
    void aRealNumberMovesToWhatItWasComparedWith() {
        Mutant boundary = at("isNear", Opcodes.IFGE);
        ScriptStep call = find(boundary).orElseThrow().script().last();

        assertThat(literal(call, 1)).isEqualTo(Math.abs((Double) literal(call, 0) * 0.37 - 1.234));
    }

    @Test
    void aCharacterThatNoConstantNamesIsFound() {
        assertThat(
                        (String)
                                literal(
                                        find(at("marks", Opcodes.IADD))
                                                .orElseThrow()
                                                .script()
                                                .last(),
                                        0))
                .contains("~");
    }

    @Test
    void scriptsSayWhichBranchesTheyTook() {
        List<List<Integer>> branches =
                lab
                        .compare(
                                in("deep"),
                                List.of(deep(1, 2), deep(7, 8), deep(41, 2), deep(41, 52)))
                        .stream()
                        .map(each -> each.effect().branches())
                        .toList();

        assertThat(branches.get(1)).isEqualTo(branches.get(0));
        assertThat(branches.subList(1, 4)).doesNotHaveDuplicates();
        assertThat(literal(found("deep").script().last(), 2)).isEqualTo(63);
    }

    @Test
    void aPoolAndALazyFieldAreNoStateLeftBehind() {
        assertThat(literal(found("pooled").script().last(), 0)).isEqualTo(7);
        assertThat(literal(found("lazily").script().last(), 0)).isEqualTo(9);
    }

    @Test
    void anOverloadGetsTheTestsArgumentsAndOneMore() {
        ScriptStep call = found("check").script().last();

        assertThat(call.arguments()).hasSize(2).startsWith(new Value.Literal("MAGIC-1"));
    }

    @Test
    void codeThatReadsTheDateGetsATestThatHoldsOnAnyDate() {
        assertThat(found("stamped").today()).isInstanceOf(StepOutcome.Returned.class);
    }

    @Test
    void whatDependsOnTheDateTheTimeThatPassesOrTheTimeZoneIsNotPinned() {
        assertThat(
                        List.of(
                                at("expired", Opcodes.IF_ICMPLE),
                                at("elapsed", Opcodes.LADD),
                                in("offset")))
                .allSatisfy(mutant -> assertThat(find(mutant)).isEmpty());
    }

    @Test
    void aHiddenClassIsReachedThroughItsConstant() {
        ScriptStep call = found("spare").script().last();

        assertThat(call.name()).isEqualTo("spare");
        assertThat(call.receiver())
                .isInstanceOfSatisfying(
                        Value.Constant.class, it -> assertThat(it.name()).isEqualTo("NONE"));
    }

    @Test
    void onePartOfATextIsChangedAndTheRestKeepsItsForm() {
        assertThat((String) literal(found("kindOf").script().last(), 0))
                .matches("-rw \\S* \\*file end");
    }

    @Test
    void whatNoScriptCanMakeComesFromTheFixtureWhichIsThenReadBack() {
        Script script = found("report").script();

        assertThat(literal(script.steps().get(0), 1)).isEqualTo(40);
        assertThat(List.of(script.steps().get(0).arguments().get(0), script.last().receiver()))
                .extracting("name")
                .containsExactly("listener", "reported");
    }

    @Test
    void aCheckOfStateIsMetByACallThatChangesThatState() {
        assertCalls(found("next").script(), "<init>", "cursor", "add", "next");
    }

    @Test
    void anImmutableObjectIsCopiedWithItsFieldAtTheEdge() {
        Script script = found("isSigned").script();

        assertCalls(script, "withPlusSignCharacter", "isSigned");
        assertThat(literal(script.steps().get(0), 0)).isEqualTo('\0');
    }

    @Test
    void theCallOfAnEmptyMethodIsTakenDownInASubclass() {
        FoundScript found = finding(in("open")).orElseThrow();

        assertThat(found.noted())
                .isEqualTo(
                        new NotedCall(
                                Type.getObjectType("shop/Wire$Gate"), false, "opening", "(I)V"));
        assertThat(found.difference().today())
                .isEqualTo(notes("opening " + literal(found.difference().script().last(), 0)));
        assertThat(found.difference().withMutant()).isEqualTo(notes());
    }

    @Test
    void aCallOnAnObjectThatTheCodeIsGivenIsTakenDownButNotItsOwnWork() {
        assertThat(found("shut").today()).isEqualTo(notes("flush"));
        assertThat(find(in("lock"))).isEmpty();
    }

    @Test
    void aLambdaStandsForTheTestsOwnAndTakesItsCallsDown() {
        assertThat(found("announce").today()).isEqualTo(notes("ring ding 2"));
    }

    @Test
    void aLambdaGivesTheAnswerThatLeadsToTheMutant() {
        assertThat(found("pick").script().last().arguments().get(0))
                .isEqualTo(
                        new Value.LambdaOf(
                                Type.getType(IntPredicate.class),
                                Optional.of(new Value.Literal(true))));
    }

    @Test
    void anInputIsGivenInTwoParts() {
        assertCalls(found("joined").script(), "<init>", "feed", "feed", "take");
    }

    @Test
    void aQueueIsReadPastItsFirstElement() {
        assertCalls(found("queue").script(), "<init>", "queue", "take", "take", "take");
    }

    @Test
    void aLimitThatTheTestsLeaveAtItsDefaultIsSetLow() {
        Script script = found("fits").script();

        assertThat((String) literal(script.last(), 0))
                .hasSize((Integer) literal(script.steps().get(0), 0));
    }

    @Test
    void anExceptionIsToldFromItsSubclass() {
        Difference difference = found("letter");

        assertThat(List.of(difference.today(), difference.withMutant()))
                .extracting("type")
                .containsExactly(
                        Type.getType(IndexOutOfBoundsException.class),
                        Type.getType(StringIndexOutOfBoundsException.class));
    }

    @Test
    void aChangeToAPartOfAnObjectIsRecordedAsOneToTheObject() {
        assertCalls(
                recording.reaching(in("postage")).get(0), "<init>", "headers", "put", "postage");
    }

    @Test
    void theByteThatWasComparedMovesToTheEdge() {
        Value packet = found("isBulk").script().last().arguments().get(0);

        assertThat(((Value.ArrayOf) packet).elements().get(9))
                .isEqualTo(new Value.Literal((byte) 113));
    }

    @Test
    void aConstantThatTheMutantLeavesOpenIsCleared() {
        Difference difference = found("<clinit>");

        assertCalls(difference.script(), "clear");
        assertThat(difference.today()).isInstanceOf(StepOutcome.Threw.class);
    }

    @Test
    void aTextOfShortPartsIsMadeLongByMoreParts() {
        assertThat((String) literal(found("isHost").script().last(), 0)).hasSize(200);
    }

    @Test
    void anObjectThatAPoolGivesOutAgainIsRecordedAsANewOne() {
        assertThat(recording.reaching(in("weigh")))
                .extracting(script -> literal(script.steps().get(0), 0))
                .containsExactly("old", "new");
    }

    @Test
    void aHeavyTestIsNamed() {
        assertThat(recording.heavyTests()).containsExactly("shop.WireTest#heavy");
    }

    @Test
    void aTestThatReadsTheClockIsNotLookedInto() {
        assertThat(lab.inspect(in("fill"), List.of("shop.WireTest#timed", "shop.WireTest#untimed")))
                .extracting(changed -> changed.test())
                .containsOnly("shop.WireTest#untimed");
    }

    private static void assertCalls(Script script, String... names) {
        assertThat(script.steps()).extracting(ScriptStep::name).containsExactly(names);
    }

    private static Difference found(String method) {
        return find(in(method)).orElseThrow();
    }

    private static StepOutcome notes(String... calls) {
        return new StepOutcome.Returned(
                new Value.CollectionOf(
                        Value.CollectionOf.Kind.LIST,
                        Stream.of(calls).<Value>map(Value.Literal::new).toList()));
    }

    private static Optional<Difference> find(Mutant mutant) {
        return finding(mutant).map(FoundScript::difference);
    }

    private static Optional<FoundScript> finding(Mutant mutant) {
        return search.find(
                        mutant,
                        recording.reaching(mutant),
                        script -> true,
                        SearchEffort.of(Duration.ofSeconds(8)))
                .found();
    }

    private static List<Boolean> discards(String method, ScriptStep... steps) {
        List<Script> scripts =
                List.of(steps).stream().map(step -> new Script(List.of(step), null)).toList();
        return lab.compare(in(method), scripts).stream().map(ScriptResult::discarded).toList();
    }

    private static ScriptStep pipe(String library, String start) {
        Type type = Type.getObjectType("lib/" + library + "/Pipe");
        return new ScriptStep(
                type,
                "of",
                "(Ljava/lang/String;)" + type.getDescriptor(),
                null,
                List.of(new Value.Literal(start)));
    }

    private static Script deep(int a, int b) {
        List<Value> arguments =
                List.of(a, b, 0, 0).stream().<Value>map(Value.Literal::new).toList();
        return new Script(
                List.of(
                        new ScriptStep(
                                Type.getObjectType("shop/Wire"),
                                "deep",
                                "(IIII)I",
                                null,
                                arguments)),
                null);
    }

    private static Object literal(ScriptStep step, int argument) {
        return ((Value.Literal) step.arguments().get(argument)).value();
    }

    private static Mutant in(String method) {
        return allIn(method).get(0);
    }

    private static Mutant at(String method, int opcode) {
        return allIn(method).stream()
                .filter(mutant -> mutant.site().opcode() == opcode)
                .findFirst()
                .orElseThrow();
    }

    private static List<Mutant> allIn(String method) {
        return mutants.stream()
                .filter(mutant -> mutant.site().method().name.equals(method))
                .toList();
    }
}
