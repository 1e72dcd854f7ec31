package org.arpent.cli.command;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.output.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "completion", description = "Prints shell completion. In bash or zsh: source <(arpent completion)")
final class CompletionCommand implements Runnable {
    /** The values of an option, which picocli spells as Java constants. */
    private static final Pattern VALUES = Pattern.compile("(?<=_option_args=\\()[^)]*");

    @Mixin
    private Terminal terminal;

    @Mixin
    private OutputOption output;

    @Override
    public void run() {
        String script = AutoComplete.bash("arpent", ArpentCommand.commandLine(terminal, ""));
        String mended = VALUES.matcher(script)
                .replaceAll(values -> Matcher.quoteReplacement(
                        values.group().toLowerCase(Locale.ROOT).replace('_', '-')));
        output.print(mended.replace("\r\n", "\n"));
    }
}
