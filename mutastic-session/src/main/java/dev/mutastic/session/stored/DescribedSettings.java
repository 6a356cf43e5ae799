package dev.mutastic.session.stored;

import dev.mutastic.session.frontend.PitTakeover;
import dev.mutastic.session.frontend.TypedText;
import dev.mutastic.session.project.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The command line wins over the build files, and those over PIT's settings. */
final class DescribedSettings extends Settings {
    private final Map<String, String> typed;
    private final ModuleOutline.Declared declared;
    private final PitTakeover pit;

    /**
     * @param typed the command line's properties, by their full names
     */
    DescribedSettings(Map<String, String> typed, ModuleOutline.Declared declared) {
        this.typed = typed;
        this.declared = declared;
        Map<String, List<String>> ofPit = declared.pit();
        this.pit =
                ofPit == null
                        ? PitTakeover.NONE
                        : PitTakeover.of(
                                ofPit.keySet(),
                                name -> ofPit.getOrDefault(name, List.of()),
                                name ->
                                        !typed.containsKey(PREFIX + name)
                                                && !declared.texts().containsKey(name));
    }

    PitTakeover pit() {
        return pit;
    }

    /** Whether the value is for this module alone. PIT judges each module alone. */
    boolean isOwn(String name) {
        return declared.own().contains(name) || isFromPit(name);
    }

    @Override
    protected Optional<String> value(String name) {
        return written(name).or(() -> items(name).stream().findFirst());
    }

    /** An empty value on the command line clears the build's list. */
    @Override
    public List<String> list(String name) {
        return written(name).map(TypedText::items).orElseGet(() -> items(name));
    }

    @Override
    public List<String> jvmArguments() {
        return written("jvmArgs")
                .map(
                        text ->
                                TypedText.optionItems(text).stream()
                                        .flatMap(
                                                line ->
                                                        TypedText.arguments(
                                                                line, PREFIX + "jvmArgs")
                                                                .stream())
                                        .toList())
                .orElseGet(() -> items("jvmArgs"));
    }

    @Override
    public Optional<String> typed(String name) {
        return Optional.ofNullable(typed.get(PREFIX + name));
    }

    @Override
    public boolean isFromPit(String name) {
        Set<String> taken = declared.fromPit();
        return pit.sets(name) || (taken != null && taken.contains(name) && typed(name).isEmpty());
    }

    private Optional<String> written(String name) {
        return typed(name).or(() -> Optional.ofNullable(declared.texts().get(name)));
    }

    private List<String> items(String name) {
        return declared.lists().getOrDefault(name, pit.values(name));
    }
}
