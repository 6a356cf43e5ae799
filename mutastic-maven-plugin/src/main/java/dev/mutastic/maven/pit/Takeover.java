package dev.mutastic.maven.pit;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.session.frontend.PitTakeover;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * What one module's pom sets for PIT. A parameter that a {@code mutastic.*} property sets is not
 * among them.
 *
 * @param typed the command line's properties that choose PIT's mutants and tests
 * @param profiles those that bring PIT in though {@code -P} may not name them
 */
public record Takeover(PitTakeover settings, Map<String, String> typed, List<String> profiles) {
    public static final Takeover NONE = new Takeover(PitTakeover.NONE, Map.of(), List.of());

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
        PitSettings read = new PitSettings(pit);
        PitTakeover settings =
                PitTakeover.of(
                        read.made(),
                        read::values,
                        parameter -> isFree(parameter, pit, commandLine));
        List<String> selecting =
                settings.taken().stream().filter(PitSettings.SELECTING::contains).toList();
        Map<String, String> typed = new TreeMap<>();
        for (String name : commandLine.stringPropertyNames()) {
            boolean fills = selecting.contains(name) && pit.list(name).isEmpty();
            if (fills || pom.refersTo(name, selecting)) {
                typed.put(name, commandLine.getProperty(name));
            }
        }
        return new Takeover(settings, typed, pom.profilesActivatedBy(commandLine));
    }

    private static boolean isFree(
            String parameter, PluginConfiguration pom, Properties commandLine) {
        String property = "mutastic." + parameter;
        return !commandLine.containsKey(property) && pom.property(property).isEmpty();
    }
}
