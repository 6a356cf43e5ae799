package dev.mutastic.session.stored;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Notices;
import dev.mutastic.session.frontend.CarriedProperties;
import dev.mutastic.session.frontend.PitNotice;
import dev.mutastic.session.frontend.PrintedValue;
import dev.mutastic.session.frontend.Shell;
import dev.mutastic.session.frontend.Thresholds;
import dev.mutastic.session.frontend.TypedText;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.project.Settings;
import dev.mutastic.session.project.SharedValues;
import dev.mutastic.session.stored.BuildDescription.TypedProperty;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A build that was described beforehand. It compiles nothing: the build tool has. */
public final class DescribedProject implements Project {
    private final BuildDescription build;
    private final Notices notices;
    private final SharedValues shared = new SharedValues(new HashMap<>());
    private final Map<String, DescribedModule> byId = new LinkedHashMap<>();
    private final List<DescribedModule> usedFirst = new ArrayList<>();

    public DescribedProject(BuildDescription build, Notices notices) {
        this.build = build;
        this.notices = notices;
        Map<String, String> typed = typedProperties();
        for (ModuleOutline outline : build.modules()) {
            byId.put(
                    outline.id(),
                    new DescribedModule(
                            this, outline, new DescribedSettings(typed, outline.settings())));
        }
        Set<String> seen = new HashSet<>();
        byId.values().forEach(module -> addAfterUsed(module, seen));
    }

    /** Names the typed parameters that are unknown, and the settings that are PIT's. */
    public void giveNotices() {
        Stream<String> typed =
                typedProperties().keySet().stream()
                        .filter(name -> name.startsWith(Settings.PREFIX))
                        .map(name -> name.substring(Settings.PREFIX.length()))
                        .filter(name -> !name.equals(TypedText.TRACE));
        TypedText.misspellings(typed, build.parameters()).forEach(notices::warn);
        new PitNotice("The build", build.pitAlternatives())
                .lines(
                        selected()
                                .filter(ProjectModule::hasCode)
                                .map(module -> module.settings().pit())
                                .toList())
                .forEach(notices::info);
    }

    @Override
    public BuildTool tool() {
        return build.spelling();
    }

    @Override
    public ProjectModule current() {
        return top();
    }

    @Override
    public ProjectModule top() {
        return module(build.top());
    }

    @Override
    public List<ProjectModule> modules() {
        return selected().map(ProjectModule.class::cast).toList();
    }

    /** A build that was started in a module's folder is whole without the modules outside it. */
    @Override
    public List<ProjectModule> allModules() {
        return usedFirst.stream()
                .filter(
                        module ->
                                module.id().equals(build.top())
                                        || module.parents().contains(build.top()))
                .map(ProjectModule.class::cast)
                .toList();
    }

    @Override
    public ProjectMap map() {
        return new ProjectMap(
                FilePaths.real(build.root()),
                build.modules().stream().map(this::mapOf).toList(),
                build.fileNames());
    }

    @Override
    public int threshold() {
        return thresholds("threshold").shared();
    }

    @Override
    public Map<String, Integer> moduleThresholds() {
        return thresholds("threshold").own();
    }

    @Override
    public int coveredThreshold() {
        return thresholds("coveredThreshold").shared();
    }

    @Override
    public Map<String, Integer> moduleCoveredThresholds() {
        return thresholds("coveredThreshold").own();
    }

    @Override
    public Instant started() {
        return Instant.ofEpochMilli(build.startedMillis());
    }

    @Override
    public Map<String, String> typedProperties() {
        Map<String, String> typed = new TreeMap<>();
        build.typed().forEach(property -> typed.put(property.name(), property.value()));
        return typed;
    }

    @Override
    public List<String> variant() {
        return Stream.of(
                        List.of(build.engine().version()),
                        build.spelling().goalOptions(),
                        build.spelling().options())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public SharedValues shared() {
        return shared;
    }

    BuildDescription description() {
        return build;
    }

    Notices notices() {
        return notices;
    }

    DescribedModule module(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }

    /** Whether or not the command is for them, each after those that it uses. */
    Stream<DescribedModule> everyModule() {
        return usedFirst.stream();
    }

    Stream<DescribedModule> selected() {
        return everyModule().filter(module -> build.selected().contains(module.id()));
    }

    CommandLine commands() {
        Map<String, TypedProperty> repeated = build.repeated();
        Map<String, String> values = typedProperties();
        values.keySet().retainAll(repeated.keySet());
        Map<String, PrintedValue> carried = new TreeMap<>();
        new CarriedProperties(shared, notices)
                .among(
                        values,
                        name ->
                                Objects.requireNonNull(repeated.get(name)).kind()
                                        == TypedProperty.Kind.NAMES_CODE)
                .forEach(
                        (name, value) ->
                                carried.put(
                                        Objects.requireNonNull(repeated.get(name)).start(), value));
        return new SpeltCommands(build.spelling(), shared.value("shell", Shell::ofUser), carried);
    }

    /** Two modules may use each other, when one does so only in its tests. */
    private void addAfterUsed(DescribedModule module, Set<String> seen) {
        if (seen.add(module.id())) {
            module.outline().uses().forEach(used -> addAfterUsed(module(used), seen));
            usedFirst.add(module);
        }
    }

    private Thresholds thresholds(String name) {
        Settings top = top().settings();
        if (top.typed(name).isPresent()) {
            return new Thresholds(score(top, name), Map.of());
        }
        boolean topAlone = top.isFromPit(name);
        return Thresholds.of(
                topAlone ? 0 : score(top, name),
                selected()
                        .filter(module -> topAlone || !module.id().equals(build.top()))
                        .filter(module -> module.hasCode() && !module.settings().skipped())
                        .map(
                                module ->
                                        new Thresholds.Setting(
                                                module.id(),
                                                score(module.settings(), name),
                                                module.settings().isOwn(name)))
                        .toList());
    }

    private ProjectMap.Module mapOf(ModuleOutline module) {
        return new ProjectMap.Module(
                module.id(),
                build.selected().contains(module.id()),
                FilePaths.real(module.baseDirectory()),
                FilePaths.real(module.buildDirectory()),
                real(module.sources()),
                real(module.testSources()),
                real(module.resources()),
                real(module.testResources()));
    }

    private static int score(Settings settings, String name) {
        return settings.wholeNumber(name, 0, 100).orElse(0);
    }

    private static List<Path> real(List<Path> folders) {
        return folders.stream().map(FilePaths::real).toList();
    }
}
