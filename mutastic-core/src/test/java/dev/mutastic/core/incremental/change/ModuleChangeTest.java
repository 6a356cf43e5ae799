package dev.mutastic.core.incremental.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.incremental.impact.AffectedTests;
import dev.mutastic.core.incremental.impact.ChangedParts;
import dev.mutastic.core.incremental.impact.CodeIndex;
import dev.mutastic.core.incremental.impact.Impact;
import dev.mutastic.core.incremental.impact.Inputs;
import dev.mutastic.core.incremental.impact.Parts;
import dev.mutastic.core.incremental.impact.RecordedTests;
import dev.mutastic.core.incremental.impact.RecordedTests.TestClass;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleChangeTest {
    @TempDir static Path folder;
    private static SnippetProject project;
    private static TestSetup setup;

    @BeforeAll
    static void compile() throws IOException {
        add("Rates", "static final int VAT = 20;", "");
        add("Tax", "static int of() { return Rates.VAT; }", "int tax = Tax.of();");
        add("Label", "static int of() { return 1; }", "int label = Label.of();");
        setup =
                project.setup()
                        .withTestClasses(
                                List.of("shop.RatesTest", "shop.TaxTest", "shop.LabelTest"));
    }

    @Test
    void followsAConstantIntoTheClassesThatCopiedIt() {
        assertThat(choose(source("Rates"), Category.SOURCE, null).classes())
                .containsExactly("shop.RatesTest", "shop.TaxTest");
    }

    @Test
    void takesAllForAPom() {
        assertThat(choose("pom.xml", Category.BUILD, null).classes()).hasSize(3);
    }

    @Test
    void takesTheTestsThatCoverAFileThoughCoverageIsNewerThanItsEdit() throws IOException {
        String test = "shop.LabelTest";
        Parts parts =
                new Parts(
                        CodeIndex.of(project.layout(), List.of(setup)),
                        new Inputs(folder, List.of(), List.of(setup)));
        BitSet entered = new BitSet();
        entered.set(parts.of("shop.Label", "of()I"));
        List<TestClass> classes =
                List.of(
                        new TestClass(
                                test,
                                1,
                                List.of(),
                                Set.of(),
                                Set.of(),
                                entered.toByteArray(),
                                Set.of()),
                        TestClass.unrecorded("shop.RatesTest", Set.of()),
                        TestClass.unrecorded("shop.TaxTest", Set.of()));
        RecordedTests recorded =
                new RecordedTests(
                        parts.discoverable(), new byte[0], new byte[0], Map.of(), classes, true);
        Impact impact = new Impact(recorded, new ChangedParts(parts.hashesFrom(0), parts), true);

        assertThat(choose(source("Label"), Category.SOURCE, impact).reasons())
                .isEqualTo(Map.of(test, "covers " + source("Label")));
    }

    @Test
    void aSourceIsKnownByItsNameOnlyIfItsFolderIsUnknown() throws IOException {
        ModuleChange change = change(source("Tax"), Category.SOURCE);
        Path namesake =
                Files.createFile(
                        Files.createDirectory(folder.resolve("other")).resolve("Tax.java"));

        assertThat(change.fileOf(folder.resolve(source("Tax")))).isPresent();
        assertThat(change.fileOf(namesake)).isEmpty();
        assertThat(change.fileOf(folder.resolve("absent/Tax.java"))).isPresent();
        assertThat(change.fileOf(folder.resolve("absent/Fee.java"))).isEmpty();
    }

    @Test
    void aWholeFileAffectsItsClassesAndAllTheirMutants() {
        ModuleChange change = change(source("Label"), Category.SOURCE);
        List<Mutant> all =
                MutantFinder.find(
                        CompiledClasses.read(project.layout().classes()),
                        MutantSelection.of(Operators.select(List.of("pit"))));

        assertThat(change.classes(type -> true)).containsExactly("shop.Label");
        assertThat(change.mutants(all).mutants())
                .isNotEmpty()
                .hasSizeLessThan(all.size())
                .isEqualTo(
                        all.stream()
                                .filter(each -> each.site().owner().name().equals("shop.Label"))
                                .toList());
    }

    private static AffectedTests choose(String path, Category category, @Nullable Impact impact) {
        return change(path, category)
                .tests(List.of(), () -> Optional.ofNullable(impact))
                .apply(setup);
    }

    private static ModuleChange change(String path, Category category) {
        ModuleLayout layout = project.layout();
        var file = new ChangedFile(path, ChangedFile.Kind.MODIFIED, category, null, layout.id());
        return ModuleChange.ofFiles(layout, folder, List.of(file));
    }

    private static void add(String name, String main, String test) throws IOException {
        String text = "package shop; class %s { %s }".formatted(name, main);
        project =
                SnippetProject.in(
                        folder,
                        name,
                        text,
                        "package shop; class %sTest { %s }".formatted(name, test));
        Files.createDirectories(folder.resolve(source(name)).getParent());
        Files.writeString(folder.resolve(source(name)), text);
    }

    /** The snippet's layout declares no root, and this one is always searched. */
    private static String source(String name) {
        return "src/main/kotlin/shop/" + name + ".java";
    }
}
