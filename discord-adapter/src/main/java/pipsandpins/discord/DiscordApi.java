package pipsandpins.discord;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.ConnectionPool;
import okhttp3.Interceptor;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import pipsandpins.chat.FrontEnd;

/** The HTTP client under JDA, and the few calls that JDA cannot make. */
final class DiscordApi {
    /** Every interaction in flight has a connection of its own, and JDA would keep only five. */
    private static final int IDLE_CONNECTIONS = 256;

    private final AtomicLong throttled = new AtomicLong();
    private final OkHttpClient http = new OkHttpClient.Builder()
            .connectionPool(new ConnectionPool(IDLE_CONNECTIONS, 30, TimeUnit.SECONDS))
            .addInterceptor(this::watch)
            .build();
    private final String baseUrl;
    private final String token;

    DiscordApi(String baseUrl, String token) {
        this.baseUrl = baseUrl.endsWith("/") ? baseUrl : baseUrl + "/";
        this.token = token;
    }

    OkHttpClient http() {
        return http;
    }

    RestConfig restConfig() {
        return new RestConfig().setBaseUrl(baseUrl);
    }

    long throttled() {
        return throttled.get();
    }

    /** For before JDA is started, since starting it uses up one of the day's log-ins. */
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
        return response;
    }
}
