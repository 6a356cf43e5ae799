package dev.mutastic.maven.pit;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.config.PluginConfiguration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * What one module's PIT settings come to. A parameter that a {@code mutastic.*} property sets is
 * not among them.
 *
 * @param parameters values by the names of our parameters
 * @param taken PIT's names for the settings behind them
 * @param left PIT's settings that we do not read
 * @param typed the command line's properties that choose PIT's mutants and tests
 * @param profiles those that bring PIT in though {@code -P} may not name them
 */
public record Takeover(
        Map<String, List<String>> parameters,
        List<String> taken,
        List<String> left,
        Map<String, String> typed,
        List<String> profiles) {
    public static final Takeover NONE =
            new Takeover(Map.of(), List.of(), List.of(), Map.of(), List.of());

    /**
     * @param goal evaluates expressions in the build's module
     */
    public static Takeover of(Build build, PluginConfiguration goal) {
        PitPom pom = new PitPom(build.project());
        String ours =
                build.execution().getMojoDescriptor().getPluginDescriptor().getPluginLookupKey();
        Optional<Xpp3Dom> configuration = pom.configuration(ours);
        return configuration.isEmpty()
                ? NONE
                : of(pom, goal.with(configuration.get()), build.session().getUserProperties());
    }

    static Takeover of(PitPom pom, PluginConfiguration pit, Properties commandLine) {
        PitSettings settings = new PitSettings(pit);
        Map<String, List<String>> parameters = new HashMap<>();
        List<String> taken = new ArrayList<>();
        if (isFree("operators", pit, commandLine)) {
            parameters.put("operators", List.of("pit"));
        }
        for (PitSettings.Counterpart setting : PitSettings.COUNTERPARTS) {
            List<String> values = settings.converted(setting);
            if (!values.isEmpty() && isFree(setting.ours(), pit, commandLine)) {
                parameters
                        .computeIfAbsent(setting.ours(), name -> new ArrayList<>())
                        .addAll(values);
                taken.add(setting.name());
            }
        }
        List<String> selecting = taken.stream().filter(PitSettings.SELECTING::contains).toList();
        Map<String, String> typed = new TreeMap<>();
        for (String name : commandLine.stringPropertyNames()) {
            boolean fills = selecting.contains(name) && pit.list(name).isEmpty();
            if (fills || pom.refersTo(name, selecting)) {
                typed.put(name, commandLine.getProperty(name));
            }
        }
        return new Takeover(
                parameters, taken, settings.others(), typed, pom.profilesActivatedBy(commandLine));
    }

    public boolean sets(String parameter) {
        return parameters.containsKey(parameter);
    }

    /** Empty unless it {@link #sets} the parameter. */
    public List<String> values(String parameter) {
        return parameters.getOrDefault(parameter, List.of());
    }

    private static boolean isFree(
            String parameter, PluginConfiguration pom, Properties commandLine) {
        String property = "mutastic." + parameter;
        return !commandLine.containsKey(property) && pom.property(property).isEmpty();
    }
}
