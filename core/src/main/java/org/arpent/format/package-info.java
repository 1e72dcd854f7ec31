/**
 * Reads and writes documents: plain text, markup, PDF and the like, JSON, CoNLL-U, CoNLL-2012, jsonlines and the files of
 * annotation tools. Start at {@link org.arpent.format.Corpus} to read and at {@link org.arpent.format.CorpusWriter} to
 * write. {@link org.arpent.format.AnswerKey} pairs a system's output with a gold corpus, for scoring, and {@link
 * org.arpent.format.EntityTable} reads a user's known entities.
 *
 * <p>The subpackages are internal, and none of them imports this one. A new corpus format needs a subpackage with a
 * reader, a constant of {@link org.arpent.format.Format}, and a case in {@code FormatDetector}, {@code CorpusReader} and
 * {@code CorpusWriter}.
 */
@NullMarked
package org.arpent.format;

import org.jspecify.annotations.NullMarked;
