/**
 * Reads and writes the files of SACR (Oberlé 2018), which mark mentions in the text itself. Start at {@link
 * org.arpent.format.sacr.SacrReader} and {@link org.arpent.format.sacr.SacrWriter}.
 */
@NullMarked
package org.arpent.format.sacr;

import org.jspecify.annotations.NullMarked;
