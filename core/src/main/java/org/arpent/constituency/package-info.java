/** Turns the parse bits and tags of CoNLL-2012 into dependencies and features, and finds the heads of mentions in trees. */
@NullMarked
package org.arpent.constituency;

import org.jspecify.annotations.NullMarked;
