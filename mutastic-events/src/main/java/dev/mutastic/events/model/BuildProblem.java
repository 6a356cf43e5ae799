package dev.mutastic.events.model;

/** A failure whose next step is taken in the build tool. See {@link BuildTool#explain}. */
public class BuildProblem extends SetupException {
    private final String template;
    private final Object[] values;

    /** The arguments are those of {@link BuildTool#say}. */
    public BuildProblem(String template, Object... values) {
        super(BuildTool.ANY.say(template, values));
        this.template = template;
        this.values = values.clone();
    }

    public BuildProblem(Throwable cause, String template, Object... values) {
        this(template, values);
        initCause(cause);
    }

    String in(BuildTool tool) {
        return tool.say(template, values);
    }
}
