package org.arpent.spark;

import org.apache.spark.sql.catalyst.analysis.NoSuchFunctionException;
import org.apache.spark.sql.connector.catalog.FunctionCatalog;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * Makes the functions of {@link Coreference} available to SQL and PySpark, as
 * {@code arpent.resolve(text [, model [, entities]])} and {@code arpent.chunk(text [, size [, overlap [, model [, entities]]]])}.
 * Spark creates the catalog once you name this class in its configuration:
 *
 * <pre>{@code
 * SET spark.sql.catalog.arpent = org.arpent.spark.Catalog;
 * SELECT arpent.resolve(text, 'fr').entities FROM articles;
 * }</pre>
 */
public final class Catalog implements FunctionCatalog {
    private String name = "arpent";

    @Override
    public void initialize(String name, CaseInsensitiveStringMap options) {
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Identifier[] listFunctions(String[] namespace) {
        return namespace.length == 0
                ? new Identifier[] {
                    Identifier.of(namespace, SqlFunction.NAME), Identifier.of(namespace, ChunkFunction.NAME)
                }
                : new Identifier[0];
    }

    @Override
    public UnboundFunction loadFunction(Identifier identifier) throws NoSuchFunctionException {
        if (identifier.namespace().length == 0 && identifier.name().equalsIgnoreCase(ChunkFunction.NAME)) {
            return new ChunkFunction(1, false);
        }
        if (identifier.namespace().length > 0 || !identifier.name().equalsIgnoreCase(SqlFunction.NAME)) {
            throw new NoSuchFunctionException(identifier);
        }
        return new SqlFunction(1, false);
    }
}
