package pipsandpins.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.LayoutBase;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.net.URLEncoder;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.slf4j.bridge.SLF4JBridgeHandler;

/** One line an event on standard error, with every secret blanked. Logback finds this class as a service. */
public final class Logging extends ContextAwareBase implements Configurator {
    private static final Set<String> SECRETS = ConcurrentHashMap.newKeySet();
    /** Shorter ones would blank ordinary words, and are no real secret. */
    private static final int SHORTEST_SECRET = 6;
    /** Interaction tokens, and passwords in database URLs. */
    private static final Pattern IN_URLS = Pattern.compile(
            "(?i)((?:webhooks|interactions)/\\d+/)[^/\\s&]+|(password=)[^\\s&]+|(//[^/@:\\s]*:)[^@\\s]+(?=@)");

    static {
        // PostgreSQL's driver, OkHttp and the JDK log through java.util.logging, which would print secrets as they are.
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
    }

    static void hide(String secret) {
        if (secret.length() >= SHORTEST_SECRET) {
            SECRETS.addAll(List.of(secret, URLEncoder.encode(secret, UTF_8)));
        }
    }

    static void hidePasswordIn(String url) {
        Pattern.compile("password=([^&]+)|//[^/@:]*:([^@/]+)@")
                .matcher(url)
                .results()
                .forEach(match -> hide(Objects.requireNonNullElse(match.group(1), "" + match.group(2))));
    }

    public static String redact(String text) {
        return IN_URLS.matcher(SECRETS.stream().reduce(text, (line, secret) -> line.replace(secret, "***")))
                .replaceAll("$1$2$3***");
    }

    @Override
    public ExecutionStatus configure(LoggerContext context) {
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setCharset(UTF_8);
        encoder.setLayout(new LayoutBase<>() {
            @Override
            public String doLayout(ILoggingEvent event) {
                return line(event);
            }
        });
        ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
        console.setContext(context);
        console.setTarget("System.err");
        console.setEncoder(encoder);
        console.start();
        context.getLogger(org.slf4j.Logger.ROOT_LOGGER_NAME).addAppender(console);
        context.getLogger(org.slf4j.Logger.ROOT_LOGGER_NAME).setLevel(Level.WARN);
        context.getLogger("pipsandpins").setLevel(Level.INFO);
        // Flyway only warns that the database is newer than it was tested with; its errors come as exceptions.
        context.getLogger("org.flywaydb").setLevel(Level.OFF);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    private static String line(ILoggingEvent event) {
        IThrowableProxy thrown = event.getThrowableProxy();
        String message = String.valueOf(event.getFormattedMessage());
        // JDA appends the payload to some of its errors, and that holds users' text and an interaction token.
        String own = event.getLoggerName().startsWith("net.dv8tion") ? message.replaceFirst("(?s)\\{.*", "") : message;
        String text = thrown == null ? own : own + " (" + thrown.getClassName() + ")";
        return event.getInstant().truncatedTo(ChronoUnit.MILLIS) + " " + event.getLevel() + " "
                + redact(text).replaceAll("\\s*\\R\\s*", " ") + System.lineSeparator();
    }
}
