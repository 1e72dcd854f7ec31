/** Turns the parse bits and tags of CoNLL-2012 into the dependencies and features that all later stages read. */
@NullMarked
package org.arpent.constituency;

import org.jspecify.annotations.NullMarked;
