package dev.mutastic.maven.build;

import dev.mutastic.session.project.SharedValues;
import java.util.HashMap;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/** Keeps what the modules of one build share in Maven's session. */
public final class Shared {
    private static final String KEY = "dev.mutastic.build";

    private Shared() {}

    @SuppressWarnings("unchecked")
    public static SharedValues of(MavenSession session) {
        SessionData data = session.getRepositorySession().getData();
        data.set(KEY, null, new HashMap<String, Object>());
        return new SharedValues((Map<String, Object>) data.get(KEY));
    }
}
