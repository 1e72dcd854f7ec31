package org.arpent.resolution.feature;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import org.arpent.learn.Features;

/**
 * Templates as method handles, a few in each. An indirect call costs more than most answers do. Once a handle is hot,
 * the JIT compiler takes its templates for constants, and makes loops with the questions inlined. All the templates in
 * one handle would take longer to compile than a novel takes to resolve.
 */
final class InlinedTemplates<T> {
    private static final int TEMPLATES_PER_HANDLE = 4;
    private static final MethodHandle ADD_ALL;

    static {
        try {
            MethodType type = MethodType.methodType(void.class, Object[].class, Features[].class);
            ADD_ALL = MethodHandles.lookup().findVirtual(Template.class, "addAll", type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Template.addAll is missing", e);
        }
    }

    private final MethodHandle[] handles;

    InlinedTemplates(List<Template<T>> templates) {
        handles = new MethodHandle[(templates.size() + TEMPLATES_PER_HANDLE - 1) / TEMPLATES_PER_HANDLE];
        for (int i = 0; i < templates.size(); i++) {
            MethodHandle next = ADD_ALL.bindTo(templates.get(i));
            int at = i / TEMPLATES_PER_HANDLE;
            handles[at] = handles[at] == null ? next : MethodHandles.foldArguments(next, handles[at]);
        }
    }

    /** Calls {@link Template#addAll} on each template, in order. */
    void addAll(T[] subjects, Features[] out) {
        try {
            for (MethodHandle handle : handles) {
                handle.invokeExact((Object[]) subjects, out);
            }
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
