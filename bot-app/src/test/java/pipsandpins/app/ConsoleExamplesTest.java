package pipsandpins.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.standin.FakeDiscord;
import pipsandpins.standin.FakeTelegram;

/** Runs the manual's {@code console} blocks, with the stand-ins' tokens. Each line shown must be printed, with … for any text. */
class ConsoleExamplesTest {
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ \\./pipsandpins (.*)\n((?:[^$`\n].*\n)*)");

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/commands.md", "docs/hosting.md"})
    void eachCommandPrintsWhatThePageShows(String page) throws IOException {
        List<MatchResult> examples =
                COMMAND.matcher(Files.readString(Path.of("..", page))).results().toList();

        assertThat(examples).isNotEmpty().allSatisfy(example -> {
            if (example.group(1).startsWith("restore ")) {
                loseTheDatabaseAfter(example.group(1).replace("restore", "backup"));
            }
            List<String> printed = run(example.group(1), "");
            assertThat(example.group(2).lines())
                    .isNotEmpty()
                    .allSatisfy(shown -> assertThat(printed)
                            .anyMatch(
                                    Pattern.compile(Stream.of(shown.split("…", -1))
                                                    .map(Pattern::quote)
                                                    .collect(joining(".*")))
                                            .asMatchPredicate(),
                                    shown));
        });
    }

    private void loseTheDatabaseAfter(String backup) throws IOException {
        run("chat", "Ann: /bowl 150\nZelda: /bowl 187\n");
        run(backup, "");
        run("chat", "Zelda: /forget\nZelda: y\n");
        Files.delete(home.resolve("bot.db"));
    }

    private List<String> run(String arguments, String typed) {
        try (FakeDiscord discord = new FakeDiscord();
                FakeTelegram telegram = new FakeTelegram(Clock.systemUTC())) {
            Map<String, String> environment = new HashMap<>(discord.environment());
            environment.putAll(telegram.environment());
            environment.put("PIPS_DATABASE", home.resolve("bot.db").toString());
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            String[] words = Stream.of(arguments.split(" "))
                    .map(word -> word.endsWith(".db") ? home.resolve(word).toString() : word)
                    .toArray(String[]::new);

            assertThat(Main.execute(environment, new ByteArrayInputStream(typed.getBytes(UTF_8)), out, out, words))
                    .as("%s", out)
                    .isZero();
            return out.toString(UTF_8).lines().toList();
        }
    }
}
