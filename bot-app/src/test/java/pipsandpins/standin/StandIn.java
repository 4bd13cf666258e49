package pipsandpins.standin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What both loopback stand-ins share: an HTTP server, planned failures, and waiting for the bot. */
public abstract class StandIn implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern PART =
            Pattern.compile("(?s)name=\"([^\"]+)\"(?:; filename=\"([^\"]*)\")?.*?\r\n\r\n(.*)\r\n");

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxIdleConnections", "1000");
    }

    /** A request from the bot. A file in it shows as its name under "file", and Discord's {@code with_response} as a field. */
    public record Call(String route, ObjectNode body) {}

    /** A message as it looks now. */
    public record Message(
            long id,
            String channel,
            String text,
            Map<String, String> buttons,
            String file,
            boolean hidden,
            JsonNode raw) {
        public String button(String label) {
            return buttons.entrySet().stream()
                    .filter(button -> button.getKey().contains(label))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("No " + label + " in " + this))
                    .getValue();
        }

        public boolean has(String label) {
            return buttons.keySet().stream().anyMatch(each -> each.contains(label));
        }
    }

    record Answer(int status, Object body) {}

    /** With {@code afterEffect}, the call is carried out and only its answer is replaced. */
    private record Planned(String route, Answer answer, boolean afterEffect) {}

    final ScheduledExecutorService threads = Executors.newScheduledThreadPool(1);
    final Map<Long, Message> messages = new LinkedHashMap<>();
    private final List<Call> calls = new ArrayList<>();
    private final List<Planned> failures = new ArrayList<>();
    private final HttpServer server;
    private volatile Duration delay = Duration.ZERO;
    private volatile Consumer<Call> listener;
    volatile boolean down;
    private volatile boolean silent;
    private volatile String host = "127.0.0.1";
    private final List<String> violations = new CopyOnWriteArrayList<>();

    StandIn() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 2048);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::serve);
        server.start();
    }

    /** The settings that point the bot here. */
    public abstract Map<String, String> environment();
    /** Whether a bot is connected and listening. */
    public abstract boolean ready();
    /** Answers, now or later. Called with the lock held. */
    abstract void handle(Call call, String authorization, Consumer<Answer> answer);

    /** The answer to a request that breaks a limit. */
    abstract Answer refusal(String why);

    /** The limits that the bot has broken. */
    public List<String> violations() {
        return violations;
    }

    /** Takes connections, and then says nothing on them. */
    public void setSilent(boolean isSilent) {
        silent = isSilent;
    }

    public String origin() {
        return "http://" + host + ":" + server.getAddress().getPort();
    }

    /** Has it go by another name, which only a proxy can resolve. */
    public void callItself(String name) {
        host = name;
    }

    public void setDown(boolean isDown) {
        down = isDown;
    }

    public void delayAnswers(Duration by) {
        delay = by;
    }
    /** Hears each call as it is answered. Calls are then no longer kept. */
    public void listen(Consumer<Call> calling) {
        listener = calling;
    }

    public synchronized void failNext(String route, int status, String body) {
        failures.add(new Planned(route, new Answer(status, body), false));
    }

    public synchronized void failNoMore() {
        failures.clear();
    }

    /** The next such call takes effect, but the bot is told that it failed. */
    public synchronized void loseNextAnswer(String route) {
        failures.add(new Planned(route, new Answer(502, "<html>Bad Gateway</html>"), true));
    }

    public synchronized List<Call> calls(String route) {
        return calls.stream().filter(call -> call.route().contains(route)).toList();
    }

    public synchronized List<Message> messages() {
        return List.copyOf(messages.values());
    }

    public synchronized void delete(Message message) {
        messages.remove(message.id());
    }

    /** The newest message that has this text, once there is one. */
    public Message awaitMessage(String text) {
        return await(() -> messages().stream()
                .filter(message -> message.text().contains(text))
                .reduce((older, newer) -> newer));
    }

    public void awaitThat(BooleanSupplier condition) {
        await(() -> Optional.of(true).filter(unused -> condition.getAsBoolean()));
    }

    public synchronized <T> T await(Supplier<Optional<T>> probe) {
        long end = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        try {
            while (System.nanoTime() < end) {
                Optional<T> found = probe.get();
                if (found.isPresent()) {
                    return found.get();
                }
                wait(20);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new AssertionError("Waited in vain. The last messages: "
                + messages().stream()
                        .skip(Math.max(0, messages.size() - 5))
                        .map(Message::text)
                        .toList());
    }

    /** JSON with single quotes, for brevity. */
    static ObjectNode json(String text) {
        return parse(text.replace('\'', '"'));
    }

    private static ObjectNode parse(String text) {
        try {
            return (ObjectNode)
                    JSON.readTree(text.isEmpty() ? "{}" : text.startsWith("[") ? "{\"list\":" + text + "}" : text);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void serve(HttpExchange exchange) throws IOException {
        Call call = new Call(
                exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath(), body(exchange));
        if ("with_response=true".equals(exchange.getRequestURI().getQuery())) {
            call.body().put("with_response", true);
        }
        Consumer<Answer> answer = given -> {
            if (silent) {
                return;
            }
            if (delay.isZero()) {
                send(exchange, call, given);
            } else {
                var unused =
                        threads.schedule(() -> send(exchange, call, given), delay.toMillis(), TimeUnit.MILLISECONDS);
            }
        };
        synchronized (this) {
            Optional<Planned> failure = failures.stream()
                    .filter(planned -> call.route().contains(planned.route()))
                    .findFirst();
            if (listener == null) {
                calls.add(call);
            }
            if (silent) {
                return;
            }
            if (down) {
                answer.accept(new Answer(502, "<html>Bad Gateway</html>"));
            } else if (failure.isPresent()) {
                failures.remove(failure.get());
                if (failure.get().afterEffect()) {
                    handle(call, exchange.getRequestHeaders().getFirst("Authorization"), lost -> {});
                }
                answer.accept(failure.get().answer());
            } else {
                try {
                    handle(call, exchange.getRequestHeaders().getFirst("Authorization"), answer);
                } catch (Refused e) {
                    violations.add(call.route() + ": " + e.getMessage());
                    answer.accept(refusal(e.getMessage()));
                }
            }
            notifyAll();
        }
    }

    private void send(HttpExchange exchange, Call call, Answer answer) {
        try (exchange) {
            byte[] body = answer.body().toString().getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            // Without it JDA takes a 429 for a ban by the network in front of Discord.
            exchange.getResponseHeaders().set("Via", "1.1 stand-in");
            exchange.getResponseHeaders()
                    .set(
                            "Retry-After",
                            answer.status() == 429
                                    ? parse(answer.body().toString())
                                            .path("retry_after")
                                            .asText("1")
                                    : "1");
            exchange.sendResponseHeaders(answer.status(), body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        } catch (IOException botIsGone) {
            return;
        }
        if (listener != null) {
            listener.accept(call);
        }
    }

    private static ObjectNode body(HttpExchange exchange) throws IOException {
        String text = new String(exchange.getRequestBody().readAllBytes(), ISO_8859_1);
        String type = "" + exchange.getRequestHeaders().getFirst("Content-Type");
        if (!type.startsWith("multipart")) {
            return parse(utf8(text));
        }
        ObjectNode body = JSON.createObjectNode();
        for (String part : text.split("--" + type.replaceFirst(".*boundary=", ""), -1)) {
            Matcher field = PART.matcher(part);
            if (!field.find()) {
                continue;
            }
            if (field.group(2) != null) {
                body.put("file", field.group(2));
                describe(field.group(3).getBytes(ISO_8859_1), body);
            } else if (field.group(1).equals("payload_json")) {
                body.setAll(parse(utf8(field.group(3))));
            } else {
                body.set(
                        field.group(1),
                        field.group(3).startsWith("{")
                                ? parse(utf8(field.group(3)))
                                : TextNode.valueOf(utf8(field.group(3))));
            }
        }
        return body;
    }

    /** A body is read byte for byte, since it may hold files. */
    private static String utf8(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }

    private static void describe(byte[] file, ObjectNode body) {
        body.put("file_bytes", file.length);
        if (file.length > 24 && new String(file, 1, 3, ISO_8859_1).equals("PNG")) {
            ByteBuffer header = ByteBuffer.wrap(file);
            body.put("file_width", header.getInt(16)).put("file_height", header.getInt(20));
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
