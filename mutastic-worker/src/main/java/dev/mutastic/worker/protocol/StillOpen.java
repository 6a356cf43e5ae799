package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** The files that a worker may still be changing. It is done with all others. */
public final class StillOpen {
    /** A folder stands for all that is in it. */
    public List<String> paths = new ArrayList<>();

    /** Whether a child process or a mapped file may change what is not open. */
    public boolean unseenWriter;
}
