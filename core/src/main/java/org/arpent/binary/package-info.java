/** Numbers and strings as the compact bytes of a model file. Start at {@link org.arpent.binary.ByteWriter}. */
@NullMarked
package org.arpent.binary;

import org.jspecify.annotations.NullMarked;
