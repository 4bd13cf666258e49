package pipsandpins.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.discord.Shards;

class ConfigTest {
    @TempDir
    Path home;

    private Config load(byte[] file, Map<String, String> environment) throws IOException {
        return Config.load(Optional.of(Files.write(home.resolve("pips.toml"), file)), environment);
    }

    private Config load(String file) throws IOException {
        return load(file.replace('~', '\n').getBytes(UTF_8), Map.of());
    }

    private static String token(Config config) {
        return config.telegram().orElseThrow().token().text();
    }

    @Test
    void theExampleNamesEverySettingAndEachOfItsLinesWorks() throws IOException {
        String example = Files.readString(Path.of("../config/pipsandpins.example.toml"));
        assertThat(example).contains(Stream.of(Key.values()).map(Key::name).toList());
        Config uncommented = load(example.replaceAll("(?m)^#(?!token_file)(?=\\w)", ""));
        assertThat(uncommented)
                .extracting(Config::limits, Config::database, Config::http, Config::hasToken)
                .containsExactly(load("").limits(), load("").database(), Optional.empty(), false);
        assertThat(uncommented.shards()).contains(new Shards(0, 1, 4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-UTF-16LE-BOM", "UTF-16"})
    void aFileFromNotepadWorks(String charset) throws IOException {
        assertThat(token(load(
                        ((charset.equals("UTF-8") ? "\ufeff" : "") + "# å\r\n[telegram]\r\ntoken = 1:abc\r\n")
                                .getBytes(Charset.forName(charset)),
                        Map.of())))
                .isEqualTo("1:abc");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1:abc", " \"1:abc\" ", "' 1:abc '", "“1:abc”", "\"'1:abc'\""})
    void aPastedTokenIsTidied(String pasted) throws IOException {
        Path file = Files.writeString(home.resolve("token"), pasted + "\r\n");
        assertThat(Stream.of(
                                load("[telegram]~token = " + pasted),
                                load(new byte[0], Map.of("TELEGRAM_TOKEN", pasted)),
                                load(new byte[0], Map.of("TELEGRAM_TOKEN_FILE", file.toString())))
                        .map(ConfigTest::token))
                .containsOnly("1:abc");
    }

    @Test
    void theEnvironmentWins() throws IOException {
        Path file = Files.writeString(home.resolve("token"), "2:file");
        Config config = load(
                "turn_seconds = 5\ntelegram.token = '1:abc'".getBytes(UTF_8),
                Map.of("PIPS_TURN_SECONDS", "0", "TELEGRAM_TOKEN_FILE", file.toString()));
        assertThat(config.limits().defaultSettings()).containsEntry("turn", "0");
        assertThat(token(config)).isEqualTo("2:file");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '^',
            value = {
                "~[discord]~tokn = 'hush' > line 3: unknown key discord.tokn. The keys are",
                "~turn_seconds = -1 > line 2, turn_seconds: give a whole number from 0",
                "[http]~port = 'eighty' > line 2, http.port: give a whole number",
                "database = hush > line 1: this is not valid TOML",
                "[discord]~token = 'hush hush' > line 2, discord.token: that is not a token",
                "discord.shards = '1' > set DISCORD_SHARD_TOTAL",
                "discord.shard_total = 2~discord.shards = '1-2' > within 0-1",
                "database = 'jdbc:mysql://hush' > give a file's path",
                "telegram.api_url = 'hush' > give a URL",
                "discord.token_file = 'nowhere' > cannot read"
            })
    void aFaultNamesItsFileLineAndRepairButNoValue(String file, String message) {
        assertThatThrownBy(() -> load(file))
                .isInstanceOf(BadSettings.class)
                .hasMessageContainingAll("pips.toml", message)
                .hasMessageNotContaining("hush");
    }

    @Test
    void secretsAreBlankedInTheLog() throws IOException {
        load("telegram.token = '7:very-secret'~database = 'jdbc:postgresql://h/d?password=hunter22'");
        assertThat(Logging.redact("/bot7:very-secret/x bot7%3Avery-secret hunter22 webhooks/1/abc/messages"))
                .isEqualTo("/bot***/x bot*** *** webhooks/1/***/messages");
    }
}
