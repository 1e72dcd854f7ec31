package org.arpent.resolution.feature;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;

/**
 * A named question about a mention or a pair. Its answer and its name, hashed together, are a feature. Models list
 * their templates by name, so a template's meaning never changes under its name.
 *
 * @param value gives {@link #SILENT} when there is nothing to say, and then there is no feature
 * @param label a value in words; empty where the name says it all or the value is a hash
 * @param concerns a precondition: the template is silent about a subject that fails it. See {@link AnaphorKinds}
 */
public record Template<T>(String name, ToIntFunction<T> value, IntFunction<String> label, Predicate<T> concerns) {
    static final int SILENT = 0;

    private static final int[] BUCKETS = {0, 1, 2, 3, 4, 5, 7, 10, 15, 25, 50, 100};
    private static final int LAST_BUCKET = BUCKETS[BUCKETS.length - 1];
    /** The bucket of each count from -1 to the start of the last. */
    private static final int[] BUCKET_OF = IntStream.rangeClosed(-1, LAST_BUCKET)
            .map(count ->
                    (int) IntStream.of(BUCKETS).filter(from -> from <= count).count())
            .toArray();

    private record Flag<T>(Predicate<T> holds) implements ToIntFunction<T> {
        @Override
        public int applyAsInt(T subject) {
            return holds.test(subject) ? 1 : SILENT;
        }
    }

    private record Bucket<T>(ToIntFunction<T> count) implements ToIntFunction<T> {
        @Override
        public int applyAsInt(T subject) {
            return bucket(count.applyAsInt(subject));
        }
    }

    private record Ordinal<T>(Function<T, ? extends Enum<?>> choose) implements ToIntFunction<T> {
        @Override
        public int applyAsInt(T subject) {
            return choose.apply(subject).ordinal();
        }
    }

    /** A template that concerns every subject. */
    public Template(String name, ToIntFunction<T> value, IntFunction<String> label) {
        this(name, value, label, subject -> true);
    }

    static <T> Template<T> flag(String name, Predicate<T> holds) {
        return new Template<>(name, new Flag<>(holds), value -> "");
    }

    /** A word, or a combination, as a hash. */
    static <T> Template<T> hashed(String name, ToIntFunction<T> hash) {
        return new Template<>(name, hash, value -> "");
    }

    /** A count, in ranges that widen. A negative count is silent. */
    static <T> Template<T> count(String name, ToIntFunction<T> count) {
        return new Template<>(name, new Bucket<>(count), Template::range);
    }

    /** One of an enum's values. It is hashed by name, so the enum may grow. */
    static <T, E extends Enum<E>> Template<T> choice(String name, E[] values, Function<T, E> choose) {
        return new Template<>(name, subject -> choose.apply(subject).name().hashCode(), value -> {
            for (E option : values) {
                if (option.name().hashCode() == value) {
                    return words(option);
                }
            }
            return "";
        });
    }

    /**
     * One of an enum's values, of which the first is silent. Model files know a value by its position, so the enum may
     * only grow at its end.
     */
    static <T, E extends Enum<E>> Template<T> oneOf(String name, E[] values, Function<T, E> choose) {
        return new Template<>(name, new Ordinal<>(choose), value -> words(values[value]));
    }

    /** The index of one of the labels; -1 is silent. */
    static <T> Template<T> oneOf(String name, List<String> labels, ToIntFunction<T> index) {
        return new Template<>(name, subject -> index.applyAsInt(subject) + 1, value -> labels.get(value - 1));
    }

    static String words(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static int bucket(int count) {
        return BUCKET_OF[1 + Math.max(-1, Math.min(count, LAST_BUCKET))];
    }

    private static String range(int bucket) {
        int from = BUCKETS[bucket - 1];
        if (bucket == BUCKETS.length) {
            return from + " or more";
        }
        return BUCKETS[bucket] == from + 1 ? Integer.toString(from) : from + " to " + (BUCKETS[bucket] - 1);
    }

    /** The subject's feature, or {@link #SILENT}. A salt is added to keep apart the uses of one template. */
    public int feature(T subject, int salt) {
        return concerns.test(subject) ? featureOf(answer(subject), salt) : SILENT;
    }

    private int featureOf(int answer, int salt) {
        return answer == SILENT ? SILENT : Hash.of(name.hashCode(), answer) + salt;
    }

    /** Where its class is named, the JIT compiler inlines the wrapper, which leaves one indirect call of two. */
    private int answer(T subject) {
        if (value instanceof Flag<T> flag) {
            return flag.applyAsInt(subject);
        }
        if (value instanceof Bucket<T> bucket) {
            return bucket.applyAsInt(subject);
        }
        return value instanceof Ordinal<T> ordinal ? ordinal.applyAsInt(subject) : value.applyAsInt(subject);
    }

    /** The question with the subject's answer, such as {@code sentence distance: 1}. */
    public String describe(T subject) {
        String answer = label.apply(value.applyAsInt(subject));
        return answer.isEmpty() ? name : name + ": " + answer;
    }

    /** Adds each subject's feature, if it has one, to the list of the same index. The first is tested for all. */
    void addAll(T[] subjects, Features[] out) {
        if (subjects.length == 0 || !concerns.test(subjects[0])) {
            return;
        }
        for (int i = 0; i < subjects.length; i++) {
            int feature = featureOf(answer(subjects[i]), 0);
            if (feature != SILENT) {
                out[i].add(feature);
            }
        }
    }
}
