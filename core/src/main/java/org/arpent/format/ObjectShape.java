package org.arpent.format;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.format.ResultSchema.Field;
import org.arpent.format.ResultSchema.ValueType;
import org.jspecify.annotations.Nullable;

/** The fields of one kind of object in {@link ResultSchema}, each with the way to get its value from a {@code T}. */
final class ObjectShape<T> {
    /** Gives a field's value, or null to leave the field out. */
    interface Getter<T, V> {
        @Nullable
        V from(T source);
    }

    private final List<Field> fields = new ArrayList<>();
    private final List<Getter<T, ?>> getters = new ArrayList<>();

    ObjectShape<T> string(String name, Getter<T, String> value) {
        return add(new Field(name, ValueType.STRING, false, List.of()), value);
    }

    ObjectShape<T> integer(String name, Getter<T, Integer> value) {
        return add(new Field(name, ValueType.INTEGER, false, List.of()), value);
    }

    ObjectShape<T> number(String name, Getter<T, Double> value) {
        return add(new Field(name, ValueType.NUMBER, false, List.of()), value);
    }

    ObjectShape<T> values(String name, ValueType type, Getter<T, List<?>> values) {
        return add(new Field(name, type, true, List.of()), values);
    }

    /** Some more fields of the same source, set apart as an object. */
    ObjectShape<T> object(String name, ObjectShape<T> shape) {
        return add(new Field(name, ValueType.OBJECT, false, shape.fields()), shape::of);
    }

    <U> ObjectShape<T> objects(String name, ObjectShape<U> shape, Getter<T, List<U>> items) {
        return add(new Field(name, ValueType.OBJECT, true, shape.fields()), source -> {
            List<U> list = items.from(source);
            return list == null ? null : shape.ofEach(list);
        });
    }

    private ObjectShape<T> add(Field field, Getter<T, ?> getter) {
        fields.add(field);
        getters.add(getter);
        return this;
    }

    List<Field> fields() {
        return List.copyOf(fields);
    }

    Map<String, Object> of(T source) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            Object value = getters.get(i).from(source);
            if (value != null) {
                object.put(fields.get(i).name(), value);
            }
        }
        return object;
    }

    /** A view that makes each map when it is asked for, so that a book's mentions are never all in memory twice. */
    private List<Map<String, Object>> ofEach(List<T> sources) {
        return new AbstractList<>() {
            @Override
            public Map<String, Object> get(int index) {
                return ObjectShape.this.of(sources.get(index));
            }

            @Override
            public int size() {
                return sources.size();
            }
        };
    }
}
