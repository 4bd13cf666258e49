package pipsandpins.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.Closeable;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import pipsandpins.chat.FrontEnd;
import pipsandpins.config.Config;
import pipsandpins.store.Database;

/** Serves /health and /metrics. */
final class StatusServer implements Closeable {
    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(2, task -> new Thread(task, "status-server"));

    StatusServer(Config.Http http, Metrics metrics, Database database, List<FrontEnd> frontEnds) {
        try {
            server = HttpServer.create(http.address(), 0);
        } catch (IOException e) {
            throw http.port()
                    .bad("cannot listen on " + http.address().getHostString() + ":"
                            + http.address().getPort() + " (" + e.getMessage() + "). Choose a free port.");
        }
        server.createContext("/", exchange -> {
            switch (exchange.getRequestURI().getPath()) {
                case "/health" -> health(exchange, database, frontEnds);
                case "/metrics" ->
                    answer(exchange, HttpURLConnection.HTTP_OK, "text/plain; version=0.0.4", metrics.scrape());
                default ->
                    answer(exchange, HttpURLConnection.HTTP_NOT_FOUND, "text/plain", "Try /health or /metrics.\n");
            }
        });
        server.setExecutor(threads);
        server.start();
    }

    private static void health(HttpExchange exchange, Database database, List<FrontEnd> frontEnds) throws IOException {
        Map<String, Boolean> parts = new LinkedHashMap<>(Map.of("database", database.healthy()));
        frontEnds.forEach(frontEnd -> parts.put(frontEnd.platform().key(), frontEnd.healthy()));
        boolean well = !parts.containsValue(false);
        ObjectNode report = JsonNodeFactory.instance.objectNode().put("status", well ? "up" : "down");
        parts.forEach((part, up) -> report.put(part, up ? "up" : "down"));
        answer(
                exchange,
                well ? HttpURLConnection.HTTP_OK : HttpURLConnection.HTTP_UNAVAILABLE,
                "application/json",
                report + "\n");
    }

    private static void answer(HttpExchange exchange, int status, String type, String text) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : text.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
