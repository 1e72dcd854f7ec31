/** Bytes, characters and JSON values, for every reader of files. */
@NullMarked
package org.arpent.io;

import org.jspecify.annotations.NullMarked;
