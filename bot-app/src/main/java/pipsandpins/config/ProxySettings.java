package pipsandpins.config;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Proxies;

/** Reads HTTPS_PROXY, HTTP_PROXY and NO_PROXY, in upper or lower case. */
final class ProxySettings {
    private ProxySettings() {}

    static Proxies of(Map<String, String> environment) {
        return new Proxies(
                via("HTTPS_PROXY", environment),
                via("HTTP_PROXY", environment),
                Stream.of(get("NO_PROXY", environment).split("[,\\s]+"))
                        .filter(entry -> !entry.isEmpty())
                        .toList());
    }

    /** These variables are often set for other programs, so one that is of no use here does not stop the bot. */
    private static Optional<Proxies.Via> via(String name, Map<String, String> environment) {
        String text = get(name, environment);
        if (text.isEmpty()) {
            return Optional.empty();
        }
        HttpUrl url = HttpUrl.parse(text.contains("://") ? text : "http://" + text);
        if (url == null || url.isHttps()) {
            LoggerFactory.getLogger(ProxySettings.class)
                    .warn("{} is ignored. Give a URL such as http://proxy.example:3128", name);
            return Optional.empty();
        }
        Logging.hide(url.password());
        return Optional.of(new Proxies.Via(url.host(), url.port(), url.username(), url.password()));
    }

    private static String get(String name, Map<String, String> environment) {
        return Stream.of(name.toLowerCase(Locale.ROOT), name)
                .map(each -> environment.getOrDefault(each, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
    }
}
