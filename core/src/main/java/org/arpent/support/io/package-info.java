/**
 * Bytes, characters and JSON values, for every reader of files. Start at {@link org.arpent.support.io.Json}.
 */
@NullMarked
package org.arpent.support.io;

import org.jspecify.annotations.NullMarked;
