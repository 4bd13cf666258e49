package pipsandpins.telegram;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BaseJsonNode;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import okhttp3.ConnectionPool;
import okhttp3.Dispatcher;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.Response;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.client.okhttp.OkHttpTelegramClient;
import org.telegram.telegrambots.meta.TelegramUrl;
import org.telegram.telegrambots.meta.api.methods.GetFile;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.api.methods.send.SendDocument;
import org.telegram.telegrambots.meta.api.methods.send.SendPhoto;
import org.telegram.telegrambots.meta.api.objects.message.Message;
import org.telegram.telegrambots.meta.exceptions.TelegramApiException;
import org.telegram.telegrambots.meta.exceptions.TelegramApiRequestException;
import pipsandpins.chat.Download;
import pipsandpins.chat.Proxies;

/** Calls to the Bot API through TelegramBots, all to one base URL. */
final class TelegramApi {
    static final int POLL_SECONDS = 25;
    /** OkHttp's default of five would queue the answers to presses behind each other. */
    private static final int CALLS_AT_ONCE = 256;

    /** Leaves the answer as a JSON tree. Bound to the library's classes, one odd update would spoil its whole batch. */
    private static final class Unbound extends BotApiMethod<BaseJsonNode> {
        private final BotApiMethod<?> method;

        Unbound(BotApiMethod<?> method) {
            this.method = method;
        }

        @JsonValue
        BotApiMethod<?> body() {
            return method;
        }

        @Override
        public String getMethod() {
            return method.getMethod();
        }

        @Override
        public BaseJsonNode deserializeResponse(String answer) throws TelegramApiRequestException {
            try {
                JsonNode tree = OBJECT_MAPPER.readTree(answer);
                if (tree.path("ok").asBoolean()) {
                    return (BaseJsonNode) tree.path("result");
                }
            } catch (JsonProcessingException e) {
                throw new TelegramApiRequestException("Not JSON", e);
            }
            // The library turns an error answer into its exception.
            return deserializeResponse(answer, BaseJsonNode.class);
        }
    }

    private final AtomicLong throttled = new AtomicLong();
    private final OkHttpClient http;
    private final OkHttpTelegramClient client;
    private final HttpUrl files;

    TelegramApi(String baseUrl, String token, Proxies proxies) {
        HttpUrl base = HttpUrl.get(baseUrl);
        Dispatcher dispatcher = new Dispatcher();
        dispatcher.setMaxRequests(CALLS_AT_ONCE);
        dispatcher.setMaxRequestsPerHost(CALLS_AT_ONCE);
        http = new OkHttpClient.Builder()
                .dispatcher(dispatcher)
                // Over HTTP/2 all calls share a connection, and go on using it after it has gone silent.
                .protocols(List.of(Protocol.HTTP_1_1))
                .connectionPool(new ConnectionPool(CALLS_AT_ONCE, 30, TimeUnit.SECONDS))
                .readTimeout(Duration.ofSeconds(POLL_SECONDS + 10))
                .callTimeout(Duration.ofMinutes(2))
                .addInterceptor(this::count)
                .proxySelector(proxies.selector())
                .proxyAuthenticator((route, refusal) -> proxies.authorization(
                                refusal.request().url().uri())
                        .filter(login -> refusal.request().header("Proxy-Authorization") == null)
                        .map(login -> refusal.request()
                                .newBuilder()
                                .header("Proxy-Authorization", login)
                                .build())
                        .orElse(null))
                .build();
        client = new OkHttpTelegramClient(http, token, new TelegramUrl(base.scheme(), base.host(), base.port(), false));
        files = base.newBuilder()
                .encodedPath("/file")
                .addPathSegment("bot" + token)
                .build();
    }

    CompletableFuture<BaseJsonNode> call(BotApiMethod<?> method) {
        try {
            return client.executeAsync(new Unbound(method));
        } catch (TelegramApiException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    /** Gives the new message's id. */
    CompletableFuture<Integer> send(SendPhoto photo) {
        return client.executeAsync(photo).thenApply(Message::getMessageId);
    }

    CompletableFuture<Integer> send(SendDocument document) {
        return client.executeAsync(document).thenApply(Message::getMessageId);
    }

    /** The library's own download ignores the base URL, and takes an error page for the file. */
    InputStream download(String fileId) throws IOException {
        String path;
        try {
            path = call(new GetFile(fileId)).join().path("file_path").asText();
        } catch (CompletionException e) {
            throw new IOException(Failure.of(e).toString());
        }
        // A Bot API server started with --local serves no files, but names where on its disk it has put them.
        File local = new File(path);
        if (local.isAbsolute()) {
            if (!local.isFile() || !local.canRead()) {
                LoggerFactory.getLogger(TelegramApi.class)
                        .warn(
                                "The Bot API server keeps uploads in a folder that the bot cannot read. Share its --dir with the bot, under the same path");
            }
            return new FileInputStream(local);
        }
        Response response = http.newCall(new Request.Builder()
                        .url(files.newBuilder().addPathSegments(path).build())
                        .build())
                .execute();
        return Download.body(response.code(), response.body().byteStream());
    }

    long throttled() {
        return throttled.get();
    }

    void cancelPoll() {
        http.dispatcher().runningCalls().stream()
                .filter(call -> call.request()
                        .url()
                        .encodedPath()
                        .toLowerCase(Locale.ROOT)
                        .endsWith("/getupdates"))
                .forEach(okhttp3.Call::cancel);
    }

    /** For when the connections have gone silent: none of them is worth another try. */
    void dropConnections() {
        cancelPoll();
        http.connectionPool().evictAll();
    }

    /** Lets the calls under way finish, briefly, except a long poll. */
    void close() {
        cancelPoll();
        ExecutorService calls = http.dispatcher().executorService();
        calls.shutdown();
        try {
            var unused = calls.awaitTermination(3, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        http.dispatcher().cancelAll();
        http.connectionPool().evictAll();
    }

    private Response count(Interceptor.Chain chain) throws IOException {
        Response response = chain.proceed(chain.request());
        if (response.code() == 429) {
            throttled.incrementAndGet();
        }
        return response;
    }
}
