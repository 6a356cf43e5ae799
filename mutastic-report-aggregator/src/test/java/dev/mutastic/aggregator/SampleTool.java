package dev.mutastic.aggregator;

import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.DoneWhen;
import java.util.List;
import java.util.Optional;

/** A front end that spells as the sample events do. */
public enum SampleTool implements BuildTool {
    TOOL;

    @Override
    public String word(Term term) {
        return switch (term) {
            case RUN, IGNORE, BASELINE, ORACLES -> "mutastic:" + BuildTool.ANY.word(term);
            case SET -> "-D";
            case TEST -> "`mvn test`";
            default -> BuildTool.ANY.word(term);
        };
    }

    @Override
    public Optional<DoneWhen> doneWhen(String command) {
        String[] parts = command.split(" -Dmutastic\\.id=");
        return parts.length == 2 ? Optional.of(new Verify(parts[0], parts[1])) : Optional.empty();
    }

    private record Verify(String start, String id) implements DoneWhen {
        @Override
        public String verify(List<String> ids) {
            return start + " -Dmutastic.id=" + String.join(",", ids);
        }

        @Override
        public String next() {
            return start.replace(":verify", ":next");
        }

        @Override
        public String nextForAgent() {
            return next() + " -q -Dmutastic.format=agent";
        }
    }
}
