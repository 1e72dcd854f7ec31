package org.arpent.cli.pipe;

import java.util.Map;
import org.arpent.ModelUnavailableException;
import org.arpent.cli.output.Failures;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.task.RequestOptions;
import org.arpent.document.InputException;
import org.jspecify.annotations.Nullable;

/** The settings that a run of requests share. The first worker that needs them reads them, and any files they name. */
final class PipeSettings {
    private final byte[] json;
    private final PipeModels models;
    private @Nullable PipeTask task;

    PipeSettings(byte[] json, PipeModels models) {
        this.json = json;
        this.models = models;
    }

    /** A bad option is a {@link UsageException}. A failure is not kept, since the user may mend its cause. */
    synchronized PipeTask task() {
        if (task == null) {
            try {
                // The client has checked the names.
                Map<String, String> values = PipeDocument.strings(json);
                task = new PipeTask(new RequestOptions(values, values.keySet().toArray(String[]::new)), models);
            } catch (ModelUnavailableException e) {
                throw e;
            } catch (InputException | IllegalArgumentException e) {
                throw new UsageException(Failures.message(e));
            }
        }
        return task;
    }
}
