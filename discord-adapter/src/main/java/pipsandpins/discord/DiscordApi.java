package pipsandpins.discord;

import com.neovisionaries.ws.client.WebSocketFactory;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.utils.IOUtil;
import okhttp3.Callback;
import okhttp3.ConnectionPool;
import okhttp3.Interceptor;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okhttp3.ResponseBody;
import pipsandpins.chat.FrontEnd;
import pipsandpins.chat.Proxies;

/** The HTTP client under JDA, and the few calls that JDA cannot make. */
final class DiscordApi {
    /** Every interaction in flight has a connection of its own, and JDA would keep only five. */
    private static final int IDLE_CONNECTIONS = 256;

    private static final int PING_SECONDS = 3;
    private static final int LONGEST_ERROR = 10_000;

    private final AtomicLong throttled = new AtomicLong();
    private final OkHttpClient http;
    private final Proxies proxies;
    private final String baseUrl;
    private final String token;

    DiscordApi(String baseUrl, String token, Proxies proxies) {
        this.proxies = proxies;
        http = new OkHttpClient.Builder()
                .connectionPool(new ConnectionPool(IDLE_CONNECTIONS, 30, TimeUnit.SECONDS))

                // Over HTTP/2 all calls share a connection, and only a ping finds out that it has gone silent.
                .pingInterval(Duration.ofSeconds(PING_SECONDS))
                .addInterceptor(this::watch)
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
        this.baseUrl = baseUrl.endsWith("/") ? baseUrl : baseUrl + "/";
        this.token = token;
    }

    OkHttpClient http() {
        return http;
    }

    WebSocketFactory sockets(String gatewayUrl) {
        WebSocketFactory sockets = new WebSocketFactory().setConnectionTimeout(10_000);
        proxies.to(URI.create(gatewayUrl)).ifPresent(via -> {
            sockets.getProxySettings().setHost(via.host()).setPort(via.port());
            if (!via.user().isEmpty()) {
                sockets.getProxySettings().setCredentials(via.user(), via.password());
            }
        });
        return sockets;
    }

    /** Fails unless Discord answers at once. The route needs no token. */
    CompletableFuture<Void> ping() {
        CompletableFuture<Void> answered = new CompletableFuture<>();
        okhttp3.Call call = http.newCall(request("gateway").build());
        call.timeout().timeout(PING_SECONDS, TimeUnit.SECONDS);
        call.enqueue(new Callback() {
            @Override
            public void onResponse(okhttp3.Call done, Response response) {
                response.close();
                if (response.code() < HttpURLConnection.HTTP_INTERNAL_ERROR) {
                    answered.complete(null);
                } else {
                    onFailure(done, new IOException("HTTP " + response.code()));
                }
            }

            @Override
            public void onFailure(okhttp3.Call failed, IOException cause) {
                answered.completeExceptionally(cause);
            }
        });
        return answered;
    }

    RestConfig restConfig() {
        return new RestConfig().setBaseUrl(baseUrl);
    }

    long throttled() {
        return throttled.get();
    }

    /** A GET without JDA, for checking the token: starting JDA uses up one of the day's limited log-ins. */
    DataObject get(String path) throws FrontEnd.BadToken, IOException {
        try (Response response = http.newCall(
                        request(path).header("Authorization", "Bot " + token).build())
                .execute()) {
            if (response.code() == HttpURLConnection.HTTP_UNAUTHORIZED) {
                throw new FrontEnd.BadToken();
            }
            if (!response.isSuccessful()) {
                throw new IOException("HTTP " + response.code());
            }
            return DataObject.fromJson(response.body().string());
        } catch (RuntimeException e) {
            throw new IOException("the answer was not Discord's", e);
        }
    }

    /** Answers with a new message after a first answer was rejected. JDA allows only one attempt. */
    boolean answerAgain(String interactionId, String interactionToken, DataObject message) {
        RequestBody body = RequestBody.create(
                DataObject.empty().put("type", 4).put("data", message).toJson(), MediaType.get("application/json"));
        try (Response response = http.newCall(
                        request("interactions/" + interactionId + "/" + interactionToken + "/callback")
                                .post(body)
                                .build())
                .execute()) {
            return response.isSuccessful();
        } catch (IOException e) {
            return false;
        }
    }

    void close() {
        http.dispatcher().executorService().shutdown();
        http.connectionPool().evictAll();
    }

    private Request.Builder request(String path) {
        return new Request.Builder().url(baseUrl + path).header("User-Agent", RestConfig.USER_AGENT);
    }

    /** JDA retries 502 to 504 but not 500. Once more is safe: Discord takes one answer, and posts carry a nonce. */
    private Response watch(Interceptor.Chain chain) throws IOException {
        Response response = chain.proceed(chain.request());
        if (response.code() == HttpURLConnection.HTTP_INTERNAL_ERROR) {
            response.close();
            response = chain.proceed(chain.request());
        }
        if (response.code() == 429) {
            throttled.incrementAndGet();
        }
        return alreadyAcknowledged(response) ? asSuccess(response) : response;
    }

    /**
     * Whether Discord says "already acknowledged". The bot answers only once, so an earlier try got through and its
     * response was lost.
     */
    private static boolean alreadyAcknowledged(Response response) throws IOException {
        if (response.code() != HttpURLConnection.HTTP_BAD_REQUEST
                || !response.request().url().encodedPath().endsWith("/callback")) {
            return false;
        }
        try (InputStream body = IOUtil.getBody(
                response.newBuilder().body(response.peekBody(LONGEST_ERROR)).build())) {
            return DataObject.fromJson(body).getInt("code", 0)
                    == ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED.getCode();
        } catch (ParsingException notDiscords) {
            return false;
        }
    }

    /** After a failure JDA would send none of the interaction's edits and follow-ups. */
    private static Response asSuccess(Response response) {
        response.close();
        return response.newBuilder()
                .code(HttpURLConnection.HTTP_NO_CONTENT)
                .removeHeader("Content-Encoding")
                .body(ResponseBody.EMPTY)
                .build();
    }
}
