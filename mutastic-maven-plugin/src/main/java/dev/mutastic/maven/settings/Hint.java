package dev.mutastic.maven.settings;

import dev.mutastic.events.model.Nearest;
import java.util.Collection;

/** Words the guess at what someone meant to type. */
final class Hint {
    private Hint() {}

    /** A sentence with a space before it, or nothing if no known name is near. */
    static String nearest(String typed, Collection<String> known) {
        return Nearest.of(typed, known).map(" Did you mean \"%s\"?"::formatted).orElse("");
    }
}
