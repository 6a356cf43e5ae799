package dev.mutastic.core.advice.suggest.search;

import static dev.mutastic.core.advice.suggest.search.Workshop.script;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.testing.Snippet;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

/** What is left of an odd finding, against a lab that says which scripts catch the mutant. */
class PlainerScriptsTest {
    private static final Type CODE = Type.getObjectType("Code");
    private static final String TEXT = "Ljava/lang/String;";

    private final Snippet snippet =
            Snippet.compile(
                    """
            public class Code {
                public Code() {}
                public Code(java.nio.charset.Charset charset, boolean strict) {}
                public Code(int a, int b, int c) {}
                        public Code(java.util.List<String> names) {}
                public boolean equals(Object other) { return this == other; }
                public String toString() { return ""; }
                public int size() { return 0; }
                public Code next() { return this; }
                public int apart(String left, String right) { return check(left.length()); }
                public int scale(double by, int times) { return check(times); }
                @Deprecated public int scael(double by, int times) { return check(times); }
                public int send(String text) { return check(0); }
                public int part(String text, int offset, int length) { return check(0); }
                        public void take(Code other) {}
                        int sendRaw(byte[] bytes) { return check(0); }
                private int check(int n) { return n > 4242 ? 1 : 0; }
            }
            """);

    @Test
    void textsBecomeLettersThatKeepWhatIsEqual() {
        Script odd = script(make("()V"), call("apart", "(" + TEXT + TEXT + ")I", "7,Q", ",%"));

        assertThat(
                        plainest(
                                odd,
                                it -> {
                                    List<String> texts = Scripts.literals(it.steps(), String.class);
                                    return texts.size() == 2
                                            && texts.get(0).length() == 3
                                            && texts.get(1).length() == 2
                                            && texts.get(0).indexOf(texts.get(1).charAt(0)) == 1;
                                }))
                .matches("<init>\\(\\) #0.apart\\('[a-d]{3}','[a-d]{2}'\\)");
    }

    @Test
    void aTextStaysCloseToOneOfTheTests() {
        String send = "(" + TEXT + ")I";
        Script known = script(make("()V"), call("send", send, "Type=file;Size=431; notes"));
        Script odd = script(make("()V"), call("send", send, "e=pdir; t"));
        Predicate<Script> sends = it -> it.last().name().equals("send");

        assertThat(plainest(odd, sends, known))
                .isEqualTo("<init>() #0.send('Type=file;Size=431; notes')");
        assertThat(plainest(odd, it -> Workshop.spell(it).contains("=pdir;"), known))
                .isEqualTo("<init>() #0.send('Type=pdir;Size=431; notes')");
    }

    @Test
    void aPatternLosesItsAnchors() {
        assertThat(
                        plainest(
                                script(make("()V"), call("send", "(" + TEXT + ")I", "^rough$")),
                                it -> Workshop.spell(it).contains("rough")))
                .isEqualTo("<init>() #0.send('rough')");
    }

    @Test
    void oneSignIsPassedAlone() {
        String send = "(" + TEXT + ")I";
        Script known = script(make("()V"), call("send", send, "a=b;c=d"));

        assertThat(
                        plainest(
                                script(make("()V"), call("send", send, "a=b;c=%")),
                                it -> Workshop.spell(it).contains("%"),
                                known))
                .isEqualTo("<init>() #0.send('%')");
    }

    @Test
    void numbersAreRoundedAndADeprecatedMethodGivesWay() {
        Script odd = script(make("()V"), call("scael", "(DI)I", 0.7500000000145519, 722));

        assertThat(
                        plainest(
                                odd,
                                it ->
                                        it.last().descriptor().equals("(DI)I")
                                                && Math.abs(
                                                                Numbers.in(
                                                                                        it.last()
                                                                                                .arguments()
                                                                                                .get(
                                                                                                        0))
                                                                                .doubleValue()
                                                                        - 0.75)
                                                        < 0.01
                                                && Numbers.in(it.last().arguments().get(1))
                                                                        .intValue()
                                                                / 100
                                                        == 7))
                .isEqualTo("<init>() #0.scale(0.75,700)");
    }

    @Test
    void nullAndFlagsStayOnlyWhereTheyAreNeeded() {
        Script odd =
                script(
                        make("(Ljava/nio/charset/Charset;Z)V", Value.NULL, true),
                        call("send", "(" + TEXT + ")I", "a"));
        Predicate<Script> sends = it -> it.last().name().equals("send");

        assertThat(plainest(odd, sends)).isEqualTo("<init>() #0.send('text')");
        assertThat(plainest(odd, sends.and(it -> it.steps().get(0).arguments().size() == 2)))
                .isEqualTo("<init>(UTF_8,false) #0.send('text')");
    }

    @Test
    void bytesForAHiddenMethodBecomeTextForAPublicOne() {
        Value bytes = new Value.ArrayOf(Type.getType("[B"), List.of(new Literal((byte) '%')));
        Script odd = script(make("()V"), call("sendRaw", "([B)I", bytes));

        assertThat(plainest(odd, it -> Workshop.spell(it).matches(".*\\((\\[37]|'%')\\)")))
                .isEqualTo("<init>() #0.send('%')");
    }

    @Test
    void objectsThatAreComparedDifferInOneThing() {
        Script odd =
                script(
                        make("(III)V", 1, 2, 3),
                        make("(III)V", 4, 5, 9),
                        call("equals", "(Ljava/lang/Object;)Z", new ResultOf(1)));

        assertThat(
                        plainest(
                                odd,
                                it ->
                                        it.steps().size() == 3
                                                && it.steps().stream()
                                                        .limit(2)
                                                        .allMatch(
                                                                step ->
                                                                        step.arguments().size()
                                                                                == 3)
                                                && !it.steps()
                                                        .get(0)
                                                        .arguments()
                                                        .get(2)
                                                        .equals(
                                                                it.steps()
                                                                        .get(1)
                                                                        .arguments()
                                                                        .get(2))))
                .matches("<init>\\((\\d,\\d),\\d\\) <init>\\(\\1,\\d\\) #0.equals\\(#1\\)");
    }

    @Test
    void aValueIsReadByItsText() {
        Script odd = script(make("()V"), call("size", "()I"));

        assertThat(plainest(odd, it -> it.steps().size() == 2)).isEqualTo("<init>() #0.toString()");
    }

    @Test
    void anObjectIsMadeJustBeforeItIsNeeded() {
        ScriptStep equal =
                new ScriptStep(
                        CODE,
                        "equals",
                        "(Ljava/lang/Object;)Z",
                        new ResultOf(1),
                        List.of(new ResultOf(0)));

        assertThat(
                        Workshop.spell(
                                StepOrder.of(script(make("(III)V", 1, 2, 3), make("()V"), equal))))
                .isEqualTo("<init>() <init>(1,2,3) #0.equals(#1)");
    }

    @Test
    void aReceiverIsMadeAsATestMakesOne() {
        ScriptStep send =
                new ScriptStep(CODE, "send", "(" + TEXT + ")I", new ResultOf(1), values("a"));
        Script odd = script(make("()V"), call("next", "()LCode;"), send);
        Script known = script(make("(III)V", 1, 2, 3), call("size", "()I"));

        assertThat(
                        plainest(
                                odd,
                                it ->
                                        it.equals(odd)
                                                || Workshop.spell(it)
                                                        .equals("<init>(1,2,3) #0.send('a')"),
                                known))
                .isEqualTo("<init>(1,2,3) #0.send('a')");
    }

    @Test
    void aLongTextEndsJustPastTheLimitInTheCode() {
        Script odd = script(make("()V"), call("send", "(" + TEXT + ")I", "a".repeat(4246)));
        assertThat(
                        plainest(
                                odd,
                                it ->
                                        Scripts.literals(it.steps(), String.class).stream()
                                                .anyMatch(text -> text.length() > 4242)))
                .isEqualTo("<init>() #0.send('" + "a".repeat(4243) + "')");
    }

    @Test
    void aRangeMovesInsideItsText() {
        Script odd = script(make("()V"), call("part", "(" + TEXT + "II)I", "", 1, 64));
        assertThat(
                        plainest(
                                odd,
                                it ->
                                        it.last().name().equals("part")
                                                && !it.last()
                                                        .arguments()
                                                        .get(2)
                                                        .equals(new Literal(0))))
                .matches(".*part\\('\\w{4}',1,[123]\\)");
    }

    @Test
    void anObjectThatIsOnlyFilledFromAnotherGivesWayToThat() {
        Script odd =
                script(
                        make("()V"),
                        make("(III)V", 1, 2, 3),
                        call("take", "(LCode;)V", new ResultOf(1)),
                        call("size", "()I"));
        String direct = "<init>(1,2,3) #0.size()";
        assertThat(plainest(odd, it -> it.equals(odd) || Workshop.spell(it).equals(direct)))
                .isEqualTo(direct);
    }

    @Test
    void aTextThatIsFedInPartsIsJoined() {
        String send = "(" + TEXT + ")I";
        Script odd = script(make("()V"), call("send", send, "$"), call("send", send, "0"));
        assertThat(
                        plainest(
                                odd,
                                it ->
                                        String.join("", Scripts.literals(it.steps(), String.class))
                                                .equals("$0")))
                .isEqualTo("<init>() #0.send('$0')");
    }

    @Test
    void anObjectIsMadeAsManyTestsMakeItThoughLessWouldDo() {
        Script odd = script(make("()V"), call("size", "()I"));
        List<ScriptStep> usual =
                List.of(make("(III)V", 977, 31, Integer.MAX_VALUE), call("size", "()I"));
        Script[] known =
                Stream.of("T#a", "T#b", "T#c")
                        .map(test -> new Script(usual, test))
                        .toArray(Script[]::new);
        Predicate<Script> sizes = it -> it.last().name().equals("size");

        assertThat(plainest(odd, sizes, known)).isEqualTo("<init>(977,31,2147483647) #0.size()");
        assertThat(plainest(odd, sizes, known[0])).isEqualTo("<init>() #0.size()");

        Value names = new Value.CollectionOf(Value.CollectionOf.Kind.LIST, values("a", "b"));
        List<ScriptStep> filled = List.of(make("(Ljava/util/List;)V", names), usual.get(1));
        assertThat(
                        plainest(
                                odd,
                                sizes,
                                Stream.of(known)
                                        .map(it -> new Script(filled, it.origin()))
                                        .toArray(Script[]::new)))
                .isEqualTo("<init>() #0.size()");
    }

    private String plainest(Script found, Predicate<Script> catches, Script... known) {
        Mutant mutant = snippet.mutants("mutastic/boundary").get(0);
        ModuleCode code = new ModuleCode(new Hierarchy(snippet.classes(), List.of()), site -> "");
        Search.Comparison lab =
                (same, batch, noted) ->
                        batch.stream()
                                .map(
                                        each ->
                                                new ScriptResult(
                                                        each,
                                                        ScriptResult.Effect.of(
                                                                ScriptResult.Depth.REACHED),
                                                        Optional.of(each)
                                                                .filter(catches)
                                                                .map(
                                                                        it ->
                                                                                new Difference(
                                                                                        it,
                                                                                        new StepOutcome
                                                                                                .Returned(
                                                                                                new Literal(
                                                                                                        "1")),
                                                                                        new StepOutcome
                                                                                                .Returned(
                                                                                                Value
                                                                                                        .NULL))),
                                                        -1,
                                                        false,
                                                        false))
                                .toList();
        return Workshop.spell(
                new Search(lab, code, List.of(known))
                        .find(
                                mutant,
                                List.of(found),
                                script -> true,
                                SearchEffort.of(Duration.ofSeconds(8)))
                        .found()
                        .orElseThrow()
                        .difference()
                        .script());
    }

    private static ScriptStep make(String descriptor, Object... arguments) {
        return new ScriptStep(CODE, "<init>", descriptor, null, values(arguments));
    }

    private static ScriptStep call(String name, String descriptor, Object... arguments) {
        return new ScriptStep(CODE, name, descriptor, new ResultOf(0), values(arguments));
    }

    private static List<Value> values(Object... all) {
        return Stream.of(all)
                .map(each -> each instanceof Value value ? value : new Literal(each))
                .toList();
    }
}
