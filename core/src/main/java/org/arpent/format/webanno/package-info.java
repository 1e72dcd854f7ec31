/**
 * Reads and writes WebAnno TSV 3, the format of INCEpTION and WebAnno. Start at {@link
 * org.arpent.format.webanno.WebAnnoReader} and {@link org.arpent.format.webanno.WebAnnoWriter}.
 */
@NullMarked
package org.arpent.format.webanno;

import org.jspecify.annotations.NullMarked;
