package org.arpent.cli.command;

import java.util.concurrent.Callable;
import java.util.function.Function;
import org.arpent.EntityCollector;
import org.arpent.Resolver;
import org.arpent.cli.option.BatchResolver;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.task.EntitiesOutput;
import org.arpent.cli.task.InputLayers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "entities",
        description = "Lists the named people and things of a collection, each once.",
        footer = {
            "",
            "Give the table to resolve or chunk as --entities, and an entity has one key in every document.",
            "When documents are added, give it to this command too: its rows and keys then stay."
        })
final class EntitiesCommand implements Callable<Integer> {
    @Option(
            names = "--to",
            paramLabel = "text|csv|json",
            description = "text, to read; or csv or json, which --entities reads. Default: text.")
    private EntitiesOutput to = EntitiesOutput.TEXT;

    @Mixin
    private OutputOption output;

    @Mixin
    private BatchResolver resolving;

    @Override
    public Integer call() {
        Resolver resolver = resolving.resolver();
        EntityCollector collector = new EntityCollector(resolving.entities());
        output.write(out -> {
            resolving.runOnPart(
                    entry -> InputLayers.USUAL.resolve(resolver, entry), Function.identity(), collector::add);
            to.write(collector.entities(), out);
        });
        return resolving.batch().status();
    }
}
