package pipsandpins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Monitor;

/**
 * Plays each page's {@code chat} blocks, in order and in one chat. An indented line must be in the answer above it, with
 * … for any text. A {@code csv} block is the file that someone then sends. A comment gives the coming dice, or what was
 * done before.
 */
class ManualTest extends ChatTest {
    private static final Pattern PART =
            Pattern.compile("(?ms)^```(chat|csv)\\n(.*?)^```|^<!-- (dice|before):\\s(.*?)\\s-->");
    private static final Pattern SENDING = Pattern.compile("(\\S+) sends the file with (/.+)");
    private static final String INDENT = "    ";

    private String file = "";

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            return Stream.concat(
                            Stream.of("README", "CONTRIBUTING", "CHANGELOG", "SECURITY")
                                    .map(name -> Path.of("../" + name + ".md")),
                            docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    static List<Path> pagesWithChats() throws IOException {
        return pages().stream()
                .filter(page -> contentOf(page.toFile(), UTF_8).contains("```chat"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pagesWithChats")
    void theBotAnswersAsThePageShows(Path page) throws IOException {
        for (MatchResult part : PART.matcher(Files.readString(page)).results().toList()) {
            boolean comment = part.group(1) == null;
            String text = part.group(comment ? 4 : 2);
            switch (part.group(comment ? 3 : 1)) {
                case "dice" ->
                    chat.onlyDice(Stream.of(text.split("\\s+"))
                            .mapToInt(Integer::parseInt)
                            .toArray());
                case "csv" -> file = text;
                default -> Stream.of(text.split("\n+(?=\\S)")).forEach(this::play);
            }
        }
    }

    @Test
    void anAnswerThatDiffersOrARefusalThatIsNotShownFails() {
        assertThatThrownBy(() -> play("Ann: /bowl 187\n    Total: 188")).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> play("Ann: /hold")).isInstanceOf(AssertionError.class);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsLinksLeadSomewhere(Path page) throws IOException {
        for (MatchResult link : Pattern.compile("\\]\\((?!https:)([^)#]*)(?:#([^)]+))?\\)")
                .matcher(Files.readString(page))
                .results()
                .toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.startsWith("#"))
                                .map(heading -> heading.toLowerCase(Locale.ROOT)
                                        .replaceAll("[^\\p{L}\\d -]", "")
                                        .strip()
                                        .replace(' ', '-')))
                        .as(link.group())
                        .contains(link.group(2));
            }
        }
    }

    private void play(String step) {
        List<String> lines = step.lines().toList();
        Matcher sending = SENDING.matcher(lines.get(0));
        List<Reply> answers = sending.matches()
                ? List.of(chat.upload(sending.group(1), sending.group(2), file.getBytes(UTF_8)))
                : chat.perform(lines.get(0));
        String shown = answers.stream().map(Chat::shown).collect(joining("\n"));
        if (lines.size() == 1 && !step.startsWith("--")) {
            assertThat(chat.outcome()).as("%s%n%s", step, shown).isEqualTo(Monitor.Outcome.OK);
        }
        Iterator<String> rest = shown.lines().iterator();
        for (String wanted : lines.subList(1, lines.size())) {
            String pattern = Stream.of(wanted.substring(INDENT.length()).split("…", -1))
                    .map(Pattern::quote)
                    .collect(joining(".*", "", " *"));
            boolean found = false;
            while (!found && rest.hasNext()) {
                found = rest.next().matches(pattern);
            }
            assertThat(found)
                    .as("%s%n%s%nis among:%n%s", lines.get(0), wanted, shown)
                    .isTrue();
        }
    }
}
