/**
 * Runs pretrained encoders on ONNX Runtime. A checkpoint is found or downloaded, prepared once as a quantised graph
 * for each layer, and loaded from there. Start at {@link org.arpent.onnx.OnnxProvider}. Nothing here is public API.
 */
@NullMarked
package org.arpent.onnx;

import org.jspecify.annotations.NullMarked;
