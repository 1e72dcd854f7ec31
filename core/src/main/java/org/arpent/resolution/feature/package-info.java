/**
 * Named questions about a mention or a pair of mentions, whose answers are the features of the link models. Start at
 * {@link org.arpent.resolution.feature.FeatureSet}.
 */
@NullMarked
package org.arpent.resolution.feature;

import org.jspecify.annotations.NullMarked;
