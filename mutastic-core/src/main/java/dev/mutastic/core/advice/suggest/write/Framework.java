package dev.mutastic.core.advice.suggest.write;

/** What makes a method a test. */
public enum Framework {
    JUPITER("org/junit/jupiter/api/Test", "org/junit/jupiter/api/Assertions"),
    TESTNG("org/testng/annotations/Test", "org/testng/Assert"),
    JUNIT4("org/junit/Test", "org/junit/Assert"),
    JUNIT3("junit/framework/TestCase", "junit/framework/Assert");

    private final String marker;
    private final String assertions;

    Framework(String marker, String assertions) {
        this.marker = marker;
        this.assertions = assertions;
    }

    /** The internal name of a test's annotation; for JUnit 3, of the class to extend. */
    String marker() {
        return marker;
    }

    /** The internal name of the class that has its own assertions. */
    String assertions() {
        return assertions;
    }
}
