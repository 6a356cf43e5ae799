package dev.mutastic.core.instrument;

/** The numbers by which methods report that they were entered. */
public interface MethodNumbers {
    /** With these, no method reports. */
    MethodNumbers NONE =
            new MethodNumbers() {
                @Override
                public int size() {
                    return 0;
                }

                @Override
                public int of(String className, String method) {
                    return -1;
                }
            };

    /** One more than the highest number. */
    int size();

    /**
     * Negative for a method that has none.
     *
     * @param method its name and descriptor
     */
    int of(String className, String method);
}
