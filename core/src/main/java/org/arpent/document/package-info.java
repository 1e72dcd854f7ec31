/** Texts, their words and syntax, and the coreference that corpora mark on them. */
@NullMarked
package org.arpent.document;

import org.jspecify.annotations.NullMarked;
