/**
 * Raw text: {@link org.arpent.format.text.WholeFileReader} makes one document of a file, with or without markup, and
 * {@link org.arpent.format.text.TableReader} one of each row of a table.
 */
@NullMarked
package org.arpent.format.text;

import org.jspecify.annotations.NullMarked;
