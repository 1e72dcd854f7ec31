package org.arpent.feature;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import org.arpent.learn.Features;

/** Asks a list of templates about its subjects, in order. */
final class Extractor<T> {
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

    private final List<Template<T>> templates;

    /**
     * {@link Template#addAll}, bound to a few templates each. An indirect call costs more than most answers do. Once a
     * handle is hot, the JIT compiler takes its templates for constants, and makes loops with the questions inlined.
     * All the templates in one handle would take longer to compile than a novel takes to resolve.
     */
    private final MethodHandle[] loops;

    Extractor(List<Template<T>> templates) {
        this.templates = List.copyOf(templates);
        loops = new MethodHandle[(templates.size() + TEMPLATES_PER_HANDLE - 1) / TEMPLATES_PER_HANDLE];
        for (int i = 0; i < templates.size(); i++) {
            MethodHandle next = ADD_ALL.bindTo(templates.get(i));
            int at = i / TEMPLATES_PER_HANDLE;
            loops[at] = loops[at] == null ? next : MethodHandles.foldArguments(next, loops[at]);
        }
    }

    /** Adds the features of one subject. */
    void add(T subject, int salt, Features out) {
        for (Template<T> template : templates) {
            int feature = template.feature(subject, salt);
            if (feature != Template.SILENT) {
                out.add(feature);
            }
        }
    }

    /**
     * Adds the features of each subject to the list of the same index. One template is asked about all of them before
     * the next, so that the processor can predict its calls and branches.
     *
     * @param subjects a group whose members all pass, or all fail, each {@linkplain Template#concerns precondition}
     */
    void addAll(T[] subjects, Features[] out) {
        try {
            for (MethodHandle loop : loops) {
                loop.invokeExact((Object[]) subjects, out);
            }
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
