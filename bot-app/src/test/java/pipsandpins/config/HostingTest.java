package pipsandpins.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.chat.Proxies;

class HostingTest {
    private static Optional<String> proxy(String url, Map<String, String> environment) {
        return ProxySettings.of(environment).to(URI.create(url)).map(Object::toString);
    }

    @ParameterizedTest
    @CsvSource({
        "https://discord.com/api,'',secure:1", "wss://gateway.discord.gg,'',secure:1",
                "http://bots.example:8081,'',plain:80",
        "http://127.0.0.1:8081,'',", "https://cdn.discordapp.com,'localhost, .discordapp.com',",
                "https://discord.com,DISCORD.com,",
        "https://notdiscord.com,discord.com,secure:1", "https://discord.com,discord.com:443,",
                "https://discord.com,discord.com:80,secure:1",
        "https://discord.com,*,"
    })
    void eachSchemeHasItsProxyUnlessTheHostIsExempt(String url, String exempt, String via) {
        assertThat(proxy(url, Map.of("HTTPS_PROXY", "secure:1", "http_proxy", "http://plain", "NO_PROXY", exempt)))
                .isEqualTo(Optional.ofNullable(via));
    }

    @Test
    void aProxysPasswordIsSentAndNeverLogged() {
        Proxies proxies = ProxySettings.of(Map.of("HTTPS_PROXY", "http://ann:open%40sesame@proxy:3128"));
        assertThat(proxies.authorization(URI.create("https://discord.com"))).contains("Basic YW5uOm9wZW5Ac2VzYW1l");
        assertThat(proxies + Logging.redact("open@sesame")).doesNotContain("sesame");
        assertThat(proxy("https://discord.com", Map.of("HTTPS_PROXY", "socks5://proxy:1080")))
                .isEmpty();
    }

    @Test
    void theComposeFilePassesOnEverySetting() {
        assertThat(Path.of("../config/compose.yaml"))
                .content()
                .contains(Stream.of(Key.values()).map(key -> "  " + key + ":").toList());
    }
}
