package pipsandpins.service;

import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Bot;
import pipsandpins.chat.FrontEnd;
import pipsandpins.config.BadSettings;
import pipsandpins.config.Config;
import pipsandpins.config.Value;
import pipsandpins.discord.DiscordFrontEnd;
import pipsandpins.telegram.TelegramFrontEnd;

/** A platform that has a token, and getting it online however long that takes. */
public record Connector(String name, FrontEnd frontEnd, Value token) {
    private static final int LONGEST_BACKOFF_SECONDS = 120;
    private static final Logger LOG = LoggerFactory.getLogger(Connector.class);

    public static List<Connector> all(Config config, Clock clock) {
        return Stream.of(
                        config.discord()
                                .map(login -> new Connector(
                                        "Discord",
                                        new DiscordFrontEnd(
                                                login.token().text(),
                                                login.apiUrl(),
                                                config.shards(),
                                                clock,
                                                config.proxies()),
                                        login.token())),
                        config.telegram()
                                .map(login -> new Connector(
                                        "Telegram",
                                        new TelegramFrontEnd(
                                                login.token().text(), login.apiUrl(), clock, config.proxies()),
                                        login.token())))
                .flatMap(Optional::stream)
                .toList();
    }

    public BadSettings badToken() {
        String variable = name.toUpperCase(Locale.ROOT) + "_TOKEN";
        return token.bad(name + " rejects this token. Get a new one and set "
                + (token.origin().startsWith(variable) ? "it there." : "it there, or in " + variable + "."));
    }

    /** Logs in at once, while the database is still opening, and serves when the bot is ready. */
    void connect(Future<? extends Bot> bot) throws InterruptedException, ExecutionException {
        for (int failures = 0; ; failures++) {
            try {
                FrontEnd.Identity identity = frontEnd.logIn();
                frontEnd.serve(bot.get());
                LOG.info("Logged in to {} as {}", name, identity.name());
                return;
            } catch (FrontEnd.BadToken e) {
                throw badToken();
            } catch (IOException e) {
                if (failures == 0) {
                    LOG.warn("{} cannot be reached, and will be tried until it can: {}", name, e.getMessage());
                }
                TimeUnit.SECONDS.sleep(Math.min(LONGEST_BACKOFF_SECONDS, 1L << Math.min(failures / 2, 7)));
            }
        }
    }
}
