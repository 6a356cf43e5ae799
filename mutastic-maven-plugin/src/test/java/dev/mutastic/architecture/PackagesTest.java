package dev.mutastic.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaPackage;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** How the packages inside each module are laid out. */
class PackagesTest {
    @ParameterizedTest
    @EnumSource
    void enoughClassesWereFoundForTheRulesToMeanSomething(BuildModule module) {
        module.assumeBuilt();
        assertThat(module.classes.size())
                .as("classes in %s", module.folder)
                .isGreaterThanOrEqualTo(module.fewestClasses);
    }

    @ParameterizedTest
    @EnumSource
    void aModuleKeepsToItsOwnPackages(BuildModule module) {
        module.assumeBuilt();
        classes()
                .should()
                .resideInAnyPackage(
                        module.packages,
                        module == BuildModule.CORE ? "dev.mutastic.api" : module.packages)
                .check(module.classes);
    }

    /** A nested class goes by its outer class's name too, so it may be a plain word. */
    @Test
    void noTwoFilesHaveOneName() {
        var names =
                Stream.of(BuildModule.values())
                        .flatMap(module -> module.classes.stream())
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info"));
        assertThat(names).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void packagesFormNoCycle(BuildModule module) {
        module.assumeBuilt();
        slices().matching("dev.mutastic.(**)").should().beFreeOfCycles().check(module.classes);
    }

    @ParameterizedTest
    @EnumSource
    void everyPackageIsNullMarked(BuildModule module) {
        module.assumeBuilt();
        var unmarked =
                module.classes.stream()
                        .map(JavaClass::getPackage)
                        .filter(
                                each ->
                                        !each.isAnnotatedWith(
                                                "org.jspecify.annotations.NullMarked"))
                        .map(JavaPackage::getName)
                        .distinct();
        assertThat(unmarked).as("packages without @NullMarked").isEmpty();
    }
}
