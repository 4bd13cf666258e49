package pipsandpins.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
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
import pipsandpins.notation.Message;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.Skip;
import pipsandpins.table.Level;
import pipsandpins.table.Objection;
import pipsandpins.table.bot.game.Measure;

class WordsTest {
    private static final Path RESOURCES = Path.of("src/main/resources/pipsandpins");
    private static final Path SOURCE = Path.of("src/main/java/pipsandpins");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)");

    static List<Path> folders() throws IOException {
        try (Stream<Path> files = Files.walk(RESOURCES)) {
            return files.filter(file -> file.endsWith("words.properties"))
                    .map(file -> RESOURCES.relativize(file.getParent()))
                    .toList();
        }
    }

    private static Path file(Path folder, String language) {
        return RESOURCES
                .resolve(folder)
                .resolve(language.equals("en") ? "words.properties" : "words_" + language + ".properties");
    }

    private static Map<String, String> templates(Path folder, String language) throws IOException {
        Properties properties = new Properties();
        try (Reader file = Files.newBufferedReader(file(folder, language))) {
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
    @MethodSource("folders")
    void everyLanguageHasEveryKeyAndPlaceholder(Path folder) throws IOException {
        for (String language : Words.LANGUAGES) {
            compareWithEnglish(folder, language);
        }
    }

    private static void compareWithEnglish(Path folder, String language) throws IOException {
        Map<String, String> english = templates(folder, "en");
        Map<String, String> templates = templates(folder, language);
        assertThat(Files.readAllLines(file(folder, language)))
                .hasSizeLessThanOrEqualTo(400)
                .filteredOn(line -> line.matches("[^#].*"))
                .as("each key once")
                .hasSize(templates.size());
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

    /** So a subject can be deleted with its sentences, and no other misses them. */
    @Test
    void theCodeNamesOnlyKeysOfItsOwnSubjectOrOfWhatItImports() throws IOException {
        Pattern literal = Pattern.compile(
                "(?:new Refusal|\\.text|\\.plain|\\.button|Note\\.about|Words\\.(?:lists|anyOf))\\(\\s*\"(\\w+\\.[\\w.-]*\\w)\"");
        Map<Path, String> packages = new HashMap<>();
        try (Stream<Path> files = Files.walk(SOURCE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                packages.merge(SOURCE.relativize(file.getParent()), Files.readString(file), String::concat);
            }
        }
        for (Map.Entry<Path, String> source : packages.entrySet()) {
            Set<String> keys = new HashSet<>();
            for (Path folder : folders()) {
                if (folder.endsWith("text")
                        || source.getKey().startsWith(folder)
                        || source.getValue()
                                .contains("import pipsandpins."
                                        + folder.toString().replace(File.separatorChar, '.') + ".")) {
                    keys.addAll(templates(folder, "en").keySet());
                }
            }
            assertThat(literal.matcher(source.getValue()).results().map(found -> found.group(1)))
                    .as("%s", source.getKey())
                    .isSubsetOf(keys);
        }
    }

    @Test
    void twoBundlesMayNotShareAKey() {
        assertThatThrownBy(() -> Bundles.read(List.of("pipsandpins.dice.bot", "pipsandpins.text.clashing"), "en"))
                .hasMessage(
                        "The sentence key “button.roll” belongs to both pipsandpins.dice.bot and pipsandpins.text.clashing. Rename one of them.");
    }

    @Test
    void everyKeyThatTheCodeBuildsExists() {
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
                        .allMatch(Words.in("en")::has));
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
