/** A trained model and its file. Start at {@link org.arpent.model.Model}, then {@link org.arpent.model.ModelFile}. */
@NullMarked
package org.arpent.model;

import org.jspecify.annotations.NullMarked;
