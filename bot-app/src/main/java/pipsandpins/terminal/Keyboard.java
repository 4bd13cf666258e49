package pipsandpins.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Menu;
import pipsandpins.chat.Option;
import pipsandpins.text.Names;

/** Where lines come from: a terminal with history and completion, or a pipe. */
@FunctionalInterface
interface Keyboard {
    /** Empty at the end of input. */
    Optional<String> line(String prompt) throws IOException;

    /** Shows each line after its prompt, so that the output reads as a transcript. */
    static Keyboard piped(BufferedReader in, PrintWriter out) {
        return prompt -> {
            Optional<String> line = Optional.ofNullable(in.readLine());
            line.ifPresent(text -> out.println(prompt + Names.clean(text)));
            return line;
        };
    }

    static Terminal terminal() throws IOException {
        return TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .graphemeCluster(false)
                .build();
    }

    static Keyboard interactive(Terminal terminal, Menu menu) {
        // Quotes, backslashes and exclamation marks are just text here.
        DefaultParser words = new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]);
        LineReader reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(words)
                .completer(completer(menu))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .build();
        return prompt -> {
            try {
                return Optional.of(reader.readLine(prompt.replace("%", "%%")));
            } catch (EndOfFileException | UserInterruptException e) {
                return Optional.empty();
            }
        };
    }

    /** Commands first, then the choices and option names of the command on the line. */
    private static Completer completer(Menu menu) {
        return (reader, line, candidates) -> {
            List<String> before = line.words().subList(0, line.wordIndex());
            Optional<Declaration> command = menu.commands().stream()
                    .filter(each -> each.names().stream().anyMatch(name -> before.contains("/" + name)))
                    .findFirst();
            if (command.isEmpty()) {
                menu.commands().forEach(each -> candidates.add(new Candidate("/" + each.name())));
            }
            for (Option option : command.map(Declaration::options).orElse(List.of())) {
                option.choices().forEach(choice -> candidates.add(new Candidate(choice)));
                candidates.add(new Candidate(option.name() + "=", option.name() + "=", null, null, null, null, false));
            }
        };
    }
}
