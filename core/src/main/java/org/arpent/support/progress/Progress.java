package org.arpent.support.progress;

/** Hears how a long job advances. It may be called from several threads, and for several stages at once. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (stage, done, total) -> {};

    /** Reports that {@code done} of a stage's {@code total} steps are over. */
    void report(String stage, long done, long total);
}
