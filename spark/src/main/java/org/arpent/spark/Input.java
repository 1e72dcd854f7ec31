package org.arpent.spark;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.arpent.Resolution;
import org.arpent.document.Advice;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.jspecify.annotations.Nullable;

/**
 * The document in a cell, which holds a text or the bytes of a file, as Spark's source {@code binaryFile} gives them.
 *
 * @param warnings what was said in reading it
 */
record Input(Document document, List<String> warnings) {
    private static final String NAME = "file";

    /** Throws {@link InputException} if the cell holds no document that can be read. */
    static Input of(@Nullable Object cell) {
        if (cell == null) {
            throw new InputException(NAME, "the text is null");
        }
        if (!(cell instanceof byte[] bytes)) {
            return new Input(cell instanceof Document read ? read : Document.of("", (String) cell), List.of());
        }
        List<String> warnings = new ArrayList<>();
        List<Entry> entries = Corpus.of(new ByteArrayInputStream(bytes), NAME)
                .withWarnings(warnings::add)
                .entries();
        if (entries.size() != 1) {
            throw new InputException(NAME, "a row holds one document, and this file holds " + entries.size());
        }
        return new Input(entries.get(0).document(), warnings);
    }

    /** Why a cell cannot be read, in the words of a Spark job. */
    static String reason(InputException failure) {
        return Advice.reword(
                failure.reason(),
                advice -> advice == Advice.INSTALL_DOCUMENTS ? "add --jars arpent-documents.jar" : advice.words());
    }

    /** Whether the first argument of a function in SQL is a file's bytes. Any other type is cast to a string. */
    static boolean isBinary(StructType arguments) {
        return arguments.fields()[0].dataType().equals(DataTypes.BinaryType);
    }

    static DataType type(boolean binary) {
        return binary ? DataTypes.BinaryType : DataTypes.StringType;
    }

    static @Nullable Object firstCell(InternalRow arguments, boolean binary) {
        return arguments.isNullAt(0) ? null : binary ? arguments.getBinary(0) : arguments.getString(0);
    }

    Resolution withWarnings(Resolution resolution) {
        List<String> all = new ArrayList<>(warnings);
        all.addAll(resolution.warnings());
        return resolution.withWarnings(all);
    }
}
