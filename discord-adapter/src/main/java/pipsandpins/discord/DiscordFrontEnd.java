package pipsandpins.discord;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.security.Identity;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.ToLongFunction;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ShardManager;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;
import pipsandpins.chat.Bot;
import pipsandpins.chat.FrontEnd;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Proxies;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;

/** The bot on Discord. It asks for no gateway intent: interactions need none. */
public final class DiscordFrontEnd implements FrontEnd {

    private static final Duration LAST_ANSWERS = Duration.ofSeconds(15);
    private static final int LONGEST_RECONNECT_SECONDS = 120;

    private record Gateway(String url, Shards shards, Application application) {}

    private record Online(
            ShardManager manager,
            Shards shards,
            Interactions interactions,
            Presence presence,
            Registration registration,
            Output output) {}

    private final String token;
    private final DiscordApi api;
    private final Optional<Shards> chosenShards;
    private final Clock clock;

    private final CompletableFuture<String> lost = new CompletableFuture<>();
    private volatile @Nullable Gateway gateway;
    private volatile @Nullable Online online;

    public DiscordFrontEnd(String token, String apiUrl, Optional<Shards> shards, Clock clock, Proxies proxies) {
        this.token = token;
        this.api = new DiscordApi(apiUrl, token, proxies);
        this.chosenShards = shards;
        this.clock = clock;
    }

    @Override
    public Platform platform() {
        return Platform.DISCORD;
    }

    @Override
    public Identity logIn() throws BadToken, IOException {
        Application application = Application.of(api.get("oauth2/applications/@me"));
        DataObject advice = api.get("gateway/bot");
        gateway = new Gateway(
                advice.getString("url"),
                chosenShards.orElseGet(() -> Shards.all(advice.getInt("shards"))),
                application);
        return application.identity();
    }

    @Override
    public void serve(Bot bot) throws BadToken, IOException {
        Gateway found = requireNonNull(gateway, "logIn comes first");
        Shards shards = found.shards();
        // Otherwise JDA records a stack trace with every request.
        RestAction.setPassContext(false);
        Output output = Output.of(api, new Emojis(bot.icons(), shards.first() == 0), clock);
        Interactions interactions = new Interactions(bot, output);
        Registration registration =
                new Registration(bot.menu(), found.application().installs());
        Presence presence = new Presence(bot, output, registration, shards, clock, lost);
        ShardManager manager = DefaultShardManagerBuilder.createLight(token, EnumSet.noneOf(GatewayIntent.class))
                .setShardsTotal(shards.total())
                .setShards(shards.first(), shards.last())
                .setRestConfig(api.restConfig())
                .setHttpClient(api.http())
                .setWebsocketFactory(api.sockets(found.url()))
                .setSessionController(new ConcurrentSessionController() {
                    /** JDA falls back on this after a failed connect, and its own is a constant. */
                    @Override
                    public String getGateway() {
                        return found.url();
                    }
                })
                .setMaxReconnectDelay(LONGEST_RECONNECT_SECONDS)
                .setEnableShutdownHook(false)
                // JDA has no accessor for the permissions in an interaction.
                .setEventPassthrough(true)
                .addEventListeners(interactions, presence)
                .build(false);
        try {
            manager.login();
        } catch (RuntimeException e) {
            manager.shutdown();
            interactions.finish(Duration.ZERO);
            if (e instanceof InvalidTokenException) {
                throw new BadToken();
            }
            throw new IOException(e.getMessage(), e);
        }
        online = new Online(manager, shards, interactions, presence, registration, output);
    }

    @Override
    public boolean owns(Server server) {
        Online now = online;
        return now != null && now.shards().own(server);
    }

    @Override
    public void post(Reply reply) {
        var unused = send(reply, board -> ThreadLocalRandom.current().nextLong());
    }

    @Override
    public CompletableFuture<Map<Request.Ability, String>> tryPost(Reply reply) {
        // One that was given up at a stop may have arrived all the same, and is sent again after the restart.
        return send(
                reply,
                board -> UUID.nameUUIDFromBytes((board.channel().id() + board.key()).getBytes(UTF_8))
                        .getMostSignificantBits());
    }

    private CompletableFuture<Map<Request.Ability, String>> send(Reply reply, ToLongFunction<Reply.Board> nonce) {
        Online now = online;
        if (now == null) {
            return CompletableFuture.failedFuture(new CancellationException());
        }
        if (!(reply.place() instanceof Reply.Board board)
                || board.channel().server().privateChat()) {
            return CompletableFuture.completedFuture(Map.of());
        }
        Guild guild = now.manager().getGuildById(board.channel().server().id());
        return guild == null
                ? CompletableFuture.completedFuture(Map.of())
                : now.output().poster().send(guild, board.channel().id(), reply, nonce.applyAsLong(board));
    }

    @Override
    public CompletableFuture<Void> catchUp() {
        return api.ping();
    }

    @Override
    public CompletableFuture<String> lost() {
        return lost;
    }

    @Override
    public Status status() {
        Online now = online;
        return now == null
                ? new Status(Optional.empty(), 0, api.throttled())
                : new Status(now.presence().upSince(), now.interactions().unanswered(), api.throttled());
    }

    @Override
    public boolean healthy() {
        Online now = online;
        return now != null
                && now.presence().upSince().isPresent()
                && !now.registration().failed();
    }

    @Override
    public void close() {
        Online now = online;
        online = null;
        if (now != null) {
            now.manager().removeEventListener(now.interactions());
            now.interactions().finish(LAST_ANSWERS);
            List<JDA> shards = now.manager().getShards();
            now.manager().shutdown();
            try {
                for (JDA shard : shards) {
                    var unused = shard.awaitShutdown(Duration.ofSeconds(2));
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            now.output().poster().giveUp();
            shards.forEach(JDA::shutdownNow);
        }
        api.close();
    }
}
