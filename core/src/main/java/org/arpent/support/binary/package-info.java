/** Numbers and strings as the compact bytes of a model file. Start at {@link org.arpent.support.binary.ByteWriter}. */
@NullMarked
package org.arpent.support.binary;

import org.jspecify.annotations.NullMarked;
