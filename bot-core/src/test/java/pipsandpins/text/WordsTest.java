package pipsandpins.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Outlook;
import pipsandpins.bowling.Reading;
import pipsandpins.engine.Settings;
import pipsandpins.game.Measure;
import pipsandpins.notation.Message;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.Skip;
import pipsandpins.table.Level;
import pipsandpins.table.Objection;

class WordsTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)");

    static List<String> languages() {
        return Words.LANGUAGES;
    }

    private static Map<String, String> templates(String language) throws IOException {
        Properties properties = new Properties();
        try (Reader file = new InputStreamReader(
                Words.class.getResourceAsStream(
                        language.equals("en") ? "words.properties" : "words_" + language + ".properties"),
                UTF_8)) {
            properties.load(file);
        }
        return properties.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, properties::getProperty));
    }

    private static Set<String> placeholders(String template) {
        return PLACEHOLDER
                .matcher(template)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyLanguageHasEveryKeyAndPlaceholder(String language) throws IOException {
        Map<String, String> english = templates("en");
        Map<String, String> templates = templates(language);
        assertThat(templates.keySet()).isEqualTo(english.keySet());
        templates.forEach((key, template) -> {
            assertThat(placeholders(template)).as(key).isEqualTo(placeholders(english.get(key)));
            assertThat(template.replaceAll("\\*[^*]+\\*|`[^`]+`", "").replaceAll("\\{\\d(\\|[^|{}]*\\|[^|{}]*)?}", ""))
                    .as(key)
                    .doesNotContainPattern("[*`{}]");
            assertThat(template.length())
                    .as(key)
                    .isLessThanOrEqualTo(key.matches("command\\.\\w+|option\\..*") ? 100 : 1000);
        });
    }

    @Test
    void everyKeyThatTheCodeNamesOrBuildsExists() throws IOException {
        Set<String> keys = templates("en").keySet();
        Pattern literal = Pattern.compile(
                "(?:new Refusal|\\.text|\\.plain|\\.button|Note\\.about)\\(\\s*\"(\\w+\\.[\\w.-]*\\w)\"");
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(literal.matcher(Files.readString(file)).results().map(found -> found.group(1)))
                        .as("%s", file)
                        .isSubsetOf(keys);
            }
        }
        Map.<String, Enum<?>[]>of(
                        "fault.",
                        Reading.Cause.values(),
                        "notation.",
                        Message.Cause.values(),
                        "objection.",
                        Objection.values(),
                        "skip.",
                        Skip.Reason.values(),
                        "sheet.",
                        BadSheet.Cause.values(),
                        "setting.",
                        Settings.Name.values(),
                        "lane.",
                        Outlook.Prospect.values(),
                        "measure.",
                        Measure.values(),
                        "format.",
                        Format.values(),
                        "computer.",
                        Level.values())
                .forEach((prefix, constants) -> assertThat(
                                Stream.of(constants).map(constant -> prefix + Words.key(constant)))
                        .isSubsetOf(keys));
    }

    @Test
    void valuesAreNeverMarkup() {
        assertThat(Words.in("en").text("turn.open", "*{1}`", 6).spans())
                .extracting(span -> span.style() + " " + span.text())
                .containsExactly("PLAIN *{1}` has ", "BOLD 6", "PLAIN  at stake.");
    }

    @Test
    void pluralsAndDecimalsFollowTheLanguage() {
        assertThat(List.of(
                        Words.in("fr").plain("record.rounds", 1), Words.in("").plain("record.rounds", 2)))
                .containsExactly("1 round alone", "2 rounds alone");
        assertThat(List.of(
                        Words.in("sv-SE").signed(2.25),
                        Words.in("en-GB").signed(-0.5),
                        Words.in("en").signed(-0.01)))
                .containsExactly("+2,3", "-0.5", "+0.0");
    }
}
