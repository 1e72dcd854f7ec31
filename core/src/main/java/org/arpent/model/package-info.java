/** A trained model and its file. */
@NullMarked
package org.arpent.model;

import org.jspecify.annotations.NullMarked;
