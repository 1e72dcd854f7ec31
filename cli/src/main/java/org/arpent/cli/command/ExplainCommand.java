package org.arpent.cli.command;

import java.util.concurrent.Callable;
import java.util.function.Function;
import org.arpent.Resolution;
import org.arpent.cli.option.BatchResolver;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.ResolverOptions;
import org.arpent.cli.report.ExplanationReport;
import org.arpent.format.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "explain",
        description = "Says why each link was made: its path in the hierarchy, its strongest features and its rivals.")
final class ExplainCommand implements Callable<Integer> {
    @Mixin
    private OutputOption output;

    @Mixin
    private ResolverOptions options;

    @Mixin
    private BatchResolver resolving;

    @Override
    public Integer call() {
        Function<Entry, Resolution> work = options.apply(resolving.resolver().withReasons(true), false);
        output.write(out ->
                resolving.run(work, Function.identity(), resolution -> out.write(ExplanationReport.of(resolution))));
        return resolving.batch().status();
    }
}
