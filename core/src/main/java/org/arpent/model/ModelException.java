package org.arpent.model;

import org.arpent.document.Advice;
import org.arpent.document.InputException;

/** A file that cannot be used as a model, for one of three reasons. */
public final class ModelException extends InputException {
    private static final long serialVersionUID = 1L;

    private ModelException(String source, String cause) {
        super(source, cause);
    }

    static ModelException notAModel(String source) {
        return new ModelException(source, "not an Arpent model; " + Advice.TRAIN_MODEL.words());
    }

    static ModelException corrupt(String source, String detail) {
        return new ModelException(source, "the model is corrupt (" + detail + "); copy it again, or train it again");
    }

    static ModelException tooNew(String source, String detail) {
        return new ModelException(source, "the model needs a newer release of Arpent (" + detail + ")");
    }
}
