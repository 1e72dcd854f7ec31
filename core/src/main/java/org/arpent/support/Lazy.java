package org.arpent.support;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out once, when it is first asked for. What went into it is then let go. Thread-safe. */
public final class Lazy<T> {
    private @Nullable Supplier<T> work;
    private volatile @Nullable T value;

    public Lazy(Supplier<T> work) {
        this.work = work;
    }

    public T get() {
        T known = value;
        return known != null ? known : compute();
    }

    private synchronized T compute() {
        if (work != null) {
            value = work.get();
            work = null;
        }
        return Objects.requireNonNull(value);
    }
}
