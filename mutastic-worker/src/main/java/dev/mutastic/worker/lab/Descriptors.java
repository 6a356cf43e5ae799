package dev.mutastic.worker.lab;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;

/** Converts between classes and their descriptors. */
final class Descriptors {
    private static final ClassValue<String> KNOWN =
            new ClassValue<String>() {
                @Override
                protected String computeValue(Class<?> type) {
                    return MethodType.methodType(type).toMethodDescriptorString().substring(2);
                }
            };

    private Descriptors() {}

    static String of(Class<?> type) {
        return KNOWN.get(type);
    }

    static String of(Method method) {
        return MethodType.methodType(method.getReturnType(), method.getParameterTypes())
                .toMethodDescriptorString();
    }

    static Class<?> load(String descriptor, ClassLoader loader) {
        return MethodType.fromMethodDescriptorString("()" + descriptor, loader).returnType();
    }
}
