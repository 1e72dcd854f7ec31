/**
 * From raw text to sentences, words, tags, lemmas and dependency trees, all learned from treebanks. Start at {@link
 * org.arpent.analysis.syntax.Annotator}, which trains, stores and runs the whole pipeline.
 *
 * <p>A text goes through {@code segment}, {@code tag} and {@code parse}, which share the word representation in {@code
 * token}. {@link org.arpent.analysis.syntax.LanguageGuess} tells which language a text is in.
 */
@NullMarked
package org.arpent.analysis.syntax;

import org.jspecify.annotations.NullMarked;
