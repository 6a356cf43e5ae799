package dev.mutastic.worker.protocol;

/** A worker asks for a class that it is loading to be instrumented. The answer is the new bytes. */
public final class ClassRequest {
    public String name = "";
    public byte[] bytes = new byte[0];

    /** Whether it is no class of the project, and only wants hooks. */
    public boolean library;

    public Form form = Form.SWITCHED;
    public int mutant = -1;
}
