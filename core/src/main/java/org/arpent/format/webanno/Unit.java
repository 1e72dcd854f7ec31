package org.arpent.format.webanno;

import java.util.List;
import org.arpent.format.align.OffsetRange;

/**
 * The row of a token, or of a part of one.
 *
 * @param id such as {@code 2-3}, for the third token of the second sentence, or {@code 2-3.1} for a part of it
 * @param range where it lies in the text
 * @param cells the columns after the token
 */
record Unit(String id, OffsetRange range, List<String> cells, int line) {}
