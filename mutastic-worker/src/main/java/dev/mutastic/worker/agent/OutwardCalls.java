package dev.mutastic.worker.agent;

/** Notes that the tests may have used state which nothing here can watch, such as a library's. */
public class OutwardCalls {
    private static boolean made;

    private OutwardCalls() {}

    public static void make() {
        made = true;
    }

    public static boolean wereMade() {
        return made;
    }

    /** Whether there was any since this was last asked. */
    public static boolean take() {
        boolean answer = made;
        made = false;
        return answer;
    }
}
