package org.arpent.feature;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import org.arpent.learn.Features;

/**
 * Asks a list of templates about a subject, in order. A loop would make two indirect calls for each template, which
 * cost more than most answers do. Chained as method handles, the templates are constants that the JIT compiler inlines.
 */
final class Extractor<T> {
    private static final MethodType TYPE = MethodType.methodType(void.class, Object.class, int.class, Features.class);
    private static final MethodHandle ADD;

    static {
        try {
            ADD = MethodHandles.lookup().findVirtual(Template.class, "add", TYPE);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Template.add is missing", e);
        }
    }

    private final MethodHandle all;

    Extractor(List<Template<T>> templates) {
        all = chain(templates);
    }

    private static <T> MethodHandle chain(List<Template<T>> templates) {
        int size = templates.size();
        return switch (size) {
            case 0 -> MethodHandles.empty(TYPE);
            case 1 -> ADD.bindTo(templates.get(0));
            default ->
                MethodHandles.foldArguments(
                        chain(templates.subList(size / 2, size)), chain(templates.subList(0, size / 2)));
        };
    }

    /** Calls {@link Template#add} on each template. */
    void add(T subject, int salt, Features out) {
        try {
            all.invokeExact((Object) subject, salt, out);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
