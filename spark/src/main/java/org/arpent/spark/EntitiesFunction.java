package org.arpent.spark;

import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.functions.AggregateFunction;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.arpent.CollectedEntity;
import org.arpent.document.KnownEntity;

/** {@code entities} in SQL: an aggregate of texts, and perhaps a model and an earlier table. */
record EntitiesFunction(int arity, boolean binary) implements SqlFunction, AggregateFunction<Summaries, InternalRow> {

    private static final StructType ENTITY = new StructType()
            .add("key", DataTypes.StringType)
            .add("name", DataTypes.StringType)
            .add("aliases", DataTypes.createArrayType(DataTypes.StringType))
            .add("type", DataTypes.StringType)
            .add("gender", DataTypes.StringType)
            .add("documents", DataTypes.IntegerType)
            .add("mentions", DataTypes.LongType);

    static final StructType SCHEMA =
            new StructType().add("entities", DataTypes.createArrayType(ENTITY)).add("failed", DataTypes.LongType);

    @Override
    public String name() {
        return "entities";
    }

    @Override
    public String description() {
        return "entities(text [, model [, entities]]) lists the named people and things of all the rows, each once";
    }

    @Override
    public BoundFunction bind(StructType arguments) {
        checkArity(arguments, 3);
        return new EntitiesFunction(arguments.size(), Input.isBinary(arguments));
    }

    @Override
    public DataType[] inputTypes() {
        return typesWith();
    }

    @Override
    public DataType resultType() {
        return SCHEMA;
    }

    @Override
    public Summaries newAggregationState() {
        return new Summaries(null);
    }

    @Override
    public Summaries update(Summaries state, InternalRow input) {
        return state.add(TaskResolver.of(input, 1), Input.firstCell(input, binary));
    }

    @Override
    public Summaries merge(Summaries one, Summaries other) {
        return one.addAll(other);
    }

    @Override
    public InternalRow produceResult(Summaries state) {
        Object[] rows = state.table().stream().map(EntitiesFunction::row).toArray();
        return SqlFunction.struct(RowFactory.create(rows, state.failed()));
    }

    private static Row row(CollectedEntity row) {
        KnownEntity entity = row.entity();
        return RowFactory.create(
                entity.key(),
                entity.name(),
                entity.aliases().toArray(),
                entity.type(),
                entity.gender(),
                row.documents(),
                row.mentions());
    }
}
