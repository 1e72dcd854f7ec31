/** Coreference resolution, training, corpus formats, evaluation and rewriting. Start at {@link org.arpent.Resolver}. */
// The command line, the encoder and the readers of documents are compiled later, and guessencoding declares no module.
@SuppressWarnings({"module", "requires-automatic"})
module org.arpent.core {
    requires transitive org.arpent.score;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.jr.ob;
    requires guessencoding;
    requires ojalgo;
    requires org.apache.commons.csv;
    requires org.commonmark;
    requires org.commonmark.ext.footnotes;
    requires org.commonmark.ext.gfm.strikethrough;
    requires org.commonmark.ext.gfm.tables;
    requires org.commonmark.ext.task.list.items;
    requires org.jsoup;
    requires jtokkit;
    requires static org.jspecify;

    exports org.arpent;
    exports org.arpent.cast;
    exports org.arpent.document;
    exports org.arpent.evaluate;
    exports org.arpent.format;
    exports org.arpent.inspect;
    exports org.arpent.pairwise;
    exports org.arpent.rewrite;
    // No part of the promised API: its options and results follow the tables of the experiment command.
    exports org.arpent.pairwise.experiment to
            org.arpent.cli;
    exports org.arpent.analysis.encoder to
            org.arpent.onnx;
    exports org.arpent.format.extract to
            org.arpent.documents;
    exports org.arpent.format.prose to
            org.arpent.documents;
    exports org.arpent.support.progress to
            org.arpent.onnx;

    uses org.arpent.analysis.encoder.EncoderProvider;
    uses org.arpent.format.extract.Extractor;
    uses org.arpent.pairwise.PairIndicator;
}
