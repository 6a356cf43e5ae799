package dev.mutastic.session.frontend;

/** A property's value in a printed command. */
public sealed interface PrintedValue {
    /** One argument: {@code start}, such as {@code -Dname=}, and then the value. */
    String after(String start, Shell shell);

    /** It is written into reports, so it must be no secret. */
    record Shown(String text) implements PrintedValue {
        @Override
        public String after(String start, Shell shell) {
            return shell.quote(start + text);
        }
    }

    /** The shell takes it from an environment variable. */
    record FromVariable(String name) implements PrintedValue {
        @Override
        public String after(String start, Shell shell) {
            return shell.withVariable(start, name);
        }
    }
}
