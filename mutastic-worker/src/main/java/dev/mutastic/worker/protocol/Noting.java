package dev.mutastic.worker.protocol;

/** The method whose calls a script's own objects take down, in an {@link Experiment}. */
public final class Noting {
    /** The descriptor of the class whose objects do so, or of the interface whose lambdas do. */
    public String holder = "";

    public String name = "";

    /** The places of the arguments that are taken down with the name. */
    public int[] shown = new int[0];

    /** A subclass that overrides the method; empty for an interface. */
    public byte[] subclass = new byte[0];
}
