package org.arpent.cli.server;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.arpent.Resolver;
import org.arpent.Trainer;

/**
 * Downloads and loads each encoder on a thread of its own, when a request first needs it. So it takes no worker from
 * other requests, and goes on after that request has run out of time. After a failure, the next request tries again.
 */
final class Preparations {
    private final Trainer.Listener log;
    private final Map<String, Job> bySha256 = new HashMap<>();

    /** One attempt to make an encoder ready. */
    static final class Job {
        private final CompletableFuture<Void> done = new CompletableFuture<>();
        private volatile String progress = "loading";

        CompletableFuture<Void> done() {
            return done;
        }

        /** How far it has come, in words. */
        String progress() {
            return progress;
        }
    }

    /** Ends a route's work early. The request is to be worked on afresh once the job is done. */
    static final class NotReady extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Job job;

        NotReady(Job job) {
            super(null, null, false, false);
            this.job = job;
        }

        Job job() {
            return job;
        }
    }

    Preparations(Trainer.Listener log) {
        this.log = log;
    }

    /** Throws {@link NotReady} unless a resolver of one model can be used at once. */
    synchronized void requireReady(Resolver resolver) {
        resolver.card().encoder().ifPresent(encoder -> {
            Job job = bySha256.get(encoder.sha256());
            if (job == null || job.done.isCompletedExceptionally()) {
                job = start(resolver);
                bySha256.put(encoder.sha256(), job);
            }
            if (!job.done.isDone() || job.done.isCompletedExceptionally()) {
                throw new NotReady(job);
            }
        });
    }

    /** How far each unfinished job has come, in words. */
    synchronized List<String> underWay() {
        return bySha256.values().stream()
                .filter(job -> !job.done.isDone())
                .map(Job::progress)
                .toList();
    }

    private Job start(Resolver resolver) {
        Job job = new Job();
        Resolver reporting = resolver.withListener((stage, done, total) -> {
            job.progress = stage + ", " + 100 * done / Math.max(total, 1) + "%";
            log.report(stage, done, total);
        });
        Thread thread = new Thread(
                () -> {
                    reporting.prepare();
                    job.done.complete(null);
                },
                "encoder");
        thread.setUncaughtExceptionHandler((dead, failure) -> job.done.completeExceptionally(failure));
        thread.setDaemon(true);
        thread.start();
        return job;
    }
}
