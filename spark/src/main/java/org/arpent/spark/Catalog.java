package org.arpent.spark;

import java.util.List;
import org.apache.spark.sql.catalyst.analysis.NoSuchFunctionException;
import org.apache.spark.sql.connector.catalog.FunctionCatalog;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * Makes the functions of {@link Coreference} available to SQL and PySpark, as
 * {@code arpent.resolve(text [, model [, entities]])}, {@code arpent.chunk(text [, options [, model [, entities]]])} and the aggregate {@code arpent.entities(text [, model [, entities]])}.
 * Spark creates the catalog once you name this class in its configuration:
 *
 * <pre>{@code
 * SET spark.sql.catalog.arpent = org.arpent.spark.Catalog;
 * SELECT arpent.resolve(text, 'fr').entities FROM articles;
 * }</pre>
 */
public final class Catalog implements FunctionCatalog {
    private static final List<UnboundFunction> FUNCTIONS =
            List.of(new ResolveFunction(1, false), new ChunkFunction(1, false, null), new EntitiesFunction(1, false));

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
        return FUNCTIONS.stream()
                .filter(function -> namespace.length == 0)
                .map(function -> Identifier.of(namespace, function.name()))
                .toArray(Identifier[]::new);
    }

    @Override
    public UnboundFunction loadFunction(Identifier identifier) throws NoSuchFunctionException {
        return FUNCTIONS.stream()
                .filter(function ->
                        identifier.namespace().length == 0 && identifier.name().equalsIgnoreCase(function.name()))
                .findFirst()
                .orElseThrow(() -> new NoSuchFunctionException(identifier));
    }
}
