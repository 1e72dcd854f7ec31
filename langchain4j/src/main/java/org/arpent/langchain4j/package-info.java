/** Cuts LangChain4j's documents into segments that stand alone. Start at {@link org.arpent.langchain4j.CoreferenceSplitter}. */
@NullMarked
package org.arpent.langchain4j;

import org.jspecify.annotations.NullMarked;
