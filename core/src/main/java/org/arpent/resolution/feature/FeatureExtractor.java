package org.arpent.resolution.feature;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.arpent.learn.Features;
import org.jspecify.annotations.Nullable;

/** Asks a list of templates about its subjects, in order. Thread-safe. */
final class FeatureExtractor<T> {
    /** {@link InlinedTemplates} take a while to make, which fewer groups than this would not repay. */
    static final int GROUPS_BEFORE_INLINING = 500;

    private final List<Template<T>> templates;
    private final AtomicInteger groups = new AtomicInteger();
    private volatile @Nullable InlinedTemplates<T> inlined;

    FeatureExtractor(List<Template<T>> templates) {
        this.templates = List.copyOf(templates);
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
        InlinedTemplates<T> ready = inlined;
        if (ready != null) {
            ready.addAll(subjects, out);
            return;
        }
        for (Template<T> template : templates) {
            template.addAll(subjects, out);
        }
        if (groups.incrementAndGet() == GROUPS_BEFORE_INLINING) {
            inlined = new InlinedTemplates<>(templates);
        }
    }
}
