/**
 * Bytes, characters and JSON values, for every reader of files. Start at {@link org.arpent.io.TextStream}, which
 * turns bytes into text, and {@link org.arpent.io.Json}.
 */
@NullMarked
package org.arpent.io;

import org.jspecify.annotations.NullMarked;
