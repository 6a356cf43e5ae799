package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a script. */
public final class Call {
    /** A descriptor. */
    public String owner = "";

    public String name = "";
    public String descriptor = "";
    public @Nullable Term receiver;
    public List<Term> arguments = new ArrayList<>();

    public static Call of(
            String owner,
            String name,
            String descriptor,
            @Nullable Term receiver,
            List<Term> arguments) {
        Call call = new Call();
        call.owner = owner;
        call.name = name;
        call.descriptor = descriptor;
        call.receiver = receiver;
        call.arguments = arguments;
        return call;
    }

    /** The descriptor of what it gives. */
    public String result() {
        return name.equals("<init>") ? owner : descriptor.substring(descriptor.indexOf(')') + 1);
    }
}
