package pipsandpins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples of docs/library.md, each in a shell of its own with the packages that its heading names. */
class LibraryExamplesTest {
    private static final Pattern SECTION = Pattern.compile("(?ms)^## (`.*?)$.*?^```java\n(.*?)^```");
    private static final Pattern PACKAGE = Pattern.compile("`(\\w+)`");

    record Example(List<String> packages, List<String> lines) {}

    static List<Example> examples() throws IOException {
        return SECTION.matcher(Files.readString(Path.of("../docs/library.md")))
                .results()
                .map(section -> new Example(
                        PACKAGE.matcher(section.group(1))
                                .results()
                                .map(name -> name.group(1))
                                .toList(),
                        section.group(2).lines().toList()))
                .toList();
    }

    @Test
    void everyReleasedRulesPackageHasOne() throws IOException {
        assertThat(examples().stream().flatMap(example -> example.packages().stream()))
                .contains("dice", "table", "dice100", "twos", "yatzy", "daily", "notation", "bowling", "league");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void itCompilesAndGivesTheValuesInItsComments(Example example) {
        try (JShell shell = JShell.builder().executionEngine("local").build()) {
            shell.addToClasspath("target/classes");
            Stream.concat(
                            Stream.of("java.util", "java.time"),
                            example.packages().stream().map("pipsandpins."::concat))
                    .forEach(name -> run(shell, "import " + name + ".*;"));
            for (String line : example.lines()) {
                String[] codeAndValue = line.split(" +// ", 2);
                String value = run(shell, codeAndValue[0]);
                if (codeAndValue.length == 2) {
                    assertThat(value).as(line).isEqualTo(codeAndValue[1]);
                }
            }
        }
    }

    private static String run(JShell shell, String code) {
        SnippetEvent event = shell.eval(code).get(0);
        assertThat(event.status())
                .as(
                        "%s %s",
                        code,
                        shell.diagnostics(event.snippet())
                                .map(fault -> fault.getMessage(Locale.ROOT))
                                .toList())
                .isEqualTo(Snippet.Status.VALID);
        assertThat(event.exception()).as(code).isNull();
        return event.value();
    }
}
