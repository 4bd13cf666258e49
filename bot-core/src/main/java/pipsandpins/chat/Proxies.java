package pipsandpins.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The HTTP proxies through which the platforms are reached, as the usual environment variables name them.
 *
 * @param exempt hosts and domains that are reached directly; {@code *} is all
 */
public record Proxies(Optional<Via> https, Optional<Via> http, List<String> exempt) {
    public static final Proxies NONE = new Proxies(Optional.empty(), Optional.empty(), List.of());

    /** A proxy, and the log-in that it wants, if any. */
    public record Via(String host, int port, String user, String password) {
        @Override
        public String toString() {
            return host + ":" + port;
        }
    }

    /** Unencrypted traffic to this machine, as to a Bot API server beside the bot, never leaves it. */
    public Optional<Via> to(URI target) {
        String host = String.valueOf(target.getHost()).toLowerCase(Locale.ROOT);
        boolean secure = Set.of("https", "wss").contains(target.getScheme());
        int port = target.getPort() >= 0 ? target.getPort() : secure ? 443 : 80;
        boolean direct = exempt.stream()
                .map(entry -> entry.toLowerCase(Locale.ROOT).replaceFirst("^\\*?\\.", ""))
                .anyMatch(entry -> entry.equals("*")
                        || Stream.of("." + host, "." + host + ":" + port).anyMatch(name -> name.endsWith("." + entry)));
        if (direct || (!secure && host.matches("localhost|127(\\.\\d+){3}|\\[::1]"))) {
            return Optional.empty();
        }
        return secure ? https : http;
    }

    /** Where none of these applies, Java's own proxy settings do. */
    public ProxySelector selector() {
        return new ProxySelector() {
            @Override
            public List<Proxy> select(URI target) {
                return to(target)
                        .map(via -> List.of(
                                new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(via.host(), via.port()))))
                        .orElseGet(() -> ProxySelector.getDefault().select(target));
            }

            @Override
            public void connectFailed(URI target, SocketAddress proxy, IOException cause) {}
        };
    }

    /** The Proxy-Authorization header for a request to this address, if its proxy has a log-in. */
    public Optional<String> authorization(URI target) {
        return to(target)
                .filter(via -> !via.user().isEmpty())
                .map(via -> "Basic "
                        + Base64.getEncoder().encodeToString((via.user() + ":" + via.password()).getBytes(UTF_8)));
    }
}
