package dev.mutastic.gradle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/**
 * One of Mutastic's goals. A build has one verdict, so the first of a goal's tasks to run does the
 * work for every project whose task is due, and the others share its outcome.
 */
@UntrackedTask(
        because = "A verdict also depends on other projects, the baseline, the ignores and git")
public abstract class MutasticTask extends SharingTask {
    private final Map<String, String> options = new TreeMap<>();
    private final List<String> testPatterns = new ArrayList<>();

    @Internal
    protected abstract Property<String> getGoal();

    @Internal
    protected abstract ConfigurableFileCollection getEngineClassPath();

    @Option(
            option = "id",
            description = "The id or fingerprint of a mutant to explain, verify or ignore.")
    public void id(List<String> ids) {
        options.put("id", String.join(",", ids));
    }

    @Option(
            option = "reason",
            description = "For mutasticIgnore: why no test can catch the mutant.")
    public void reason(String reason) {
        options.put("reason", reason);
    }

    @Option(
            option = "propose",
            description = "For mutasticIgnore: only propose it, for a person to accept.")
    public void propose(boolean propose) {
        options.put("propose", Boolean.toString(propose));
    }

    @Option(option = "accept", description = "For mutasticIgnore: accept the proposal.")
    public void accept(boolean accept) {
        options.put("accept", Boolean.toString(accept));
    }

    @Option(option = "top", description = "For mutasticNext: how many items to show.")
    public void top(String count) {
        options.put("top", count);
    }

    @Option(option = "since", description = "Only the mutants on lines changed since this git ref.")
    public void since(String ref) {
        options.put("since", ref);
    }

    @Option(option = "only", description = "Only the mutants with these ids or fingerprints.")
    public void only(List<String> ids) {
        options.put("only", String.join(",", ids));
    }

    @Option(option = "includes", description = "Globs of the classes to mutate.")
    public void includes(List<String> globs) {
        options.put("includes", String.join(",", globs));
    }

    @Option(option = "shard", description = "N/M: only the Nth of M even parts of the mutants.")
    public void shard(String shard) {
        options.put("shard", shard);
    }

    @Option(
            option = "from-shards",
            description = "For mutasticAggregate: a folder with the streams of shards.")
    public void fromShards(String folder) {
        options.put("fromShards", folder);
    }

    @Option(option = "budget", description = "A time such as 10m. The run ends by then.")
    public void budget(String time) {
        options.put("budget", time);
    }

    @Option(
            option = "format",
            description = "What goes to standard output: human, agent, jsonl or github.")
    public void format(String format) {
        options.put("format", format);
    }

    @Option(option = "tests", description = "Only the tests that match, as for the task test.")
    public void tests(List<String> patterns) {
        testPatterns.addAll(patterns);
    }

    boolean hasOption(String name) {
        return options.containsKey(name);
    }

    @TaskAction
    void run() {
        Map<String, Object> shared = shared();
        String outcome = "failure of " + getGoal().get();
        Object earlier = shared.putIfAbsent(outcome, "Mutastic failed in " + getPath() + ".");
        if (earlier != null) {
            if (!earlier.equals("")) {
                throw new GradleException(earlier.toString());
            }
            return;
        }
        new GoalCall(Goal.valueOf(getGoal().get()), shared, options, testPatterns)
                .run(getEngineClassPath(), getLogger());
        shared.put(outcome, "");
    }
}
