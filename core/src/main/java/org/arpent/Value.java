package org.arpent;

/**
 * The base of results that compare by their content. A public record could never gain a component without breaking its
 * callers, so each keeps its content in a hidden record, named {@code Values}.
 */
abstract class Value<V extends Record> {
    final V values;

    Value(V values) {
        this.values = values;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Value<?> that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString().replaceFirst("Values", getClass().getSimpleName());
    }
}
