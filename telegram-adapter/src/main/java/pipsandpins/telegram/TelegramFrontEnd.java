package pipsandpins.telegram;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.security.Identity;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.methods.GetMe;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.api.methods.updates.DeleteWebhook;
import pipsandpins.chat.Bot;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.FrontEnd;
import pipsandpins.chat.Menu;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Proxies;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;

/** The bot on Telegram. Telegram allows one poller a token, so this process owns every Telegram chat. */
public final class TelegramFrontEnd implements FrontEnd {
    private static final Duration LAST_UPDATES = Duration.ofSeconds(15);
    private static final Duration LAST_MESSAGES = Duration.ofSeconds(5);

    private record Online(Poller poller, Router router) {}

    private final TelegramApi api;
    private final Clock clock;
    private final CompletableFuture<String> lost = new CompletableFuture<>();
    private volatile @Nullable JsonNode me;
    private volatile @Nullable Online online;

    public TelegramFrontEnd(String token, String apiUrl, Clock clock, Proxies proxies) {
        this.api = new TelegramApi(apiUrl, token, proxies);
        this.clock = clock;
    }

    @Override
    public Platform platform() {
        return Platform.TELEGRAM;
    }

    @Override
    public Identity logIn() throws BadToken, IOException {
        JsonNode self = call(new GetMe());
        me = self;
        String name = self.path("username").asText();
        return self.path("can_join_groups").asBoolean(true)
                ? new Identity("@" + name, "https://t.me/" + name + "?startgroup=pips")
                : new Identity(
                        "@" + name,
                        "",
                        Optional.of("https://t.me/" + name),
                        Optional.of("Send /setjoingroups to @BotFather and choose Enable."));
    }

    @Override
    public void serve(Bot bot) throws BadToken, IOException {
        JsonNode self = requireNonNull(me, "logIn comes first");
        Menu menu = bot.menu();
        CompletableFuture<Void> published =
                CompletableFuture.allOf(new Profile(api, menu).publish().toArray(CompletableFuture<?>[]::new));
        call(new DeleteWebhook());
        Waiting.atMost(Duration.ofSeconds(3), published);
        Sender sender = new Sender(api, new Boards());
        Commands commands = new Commands(
                self.path("id").asLong(),
                self.path("username").asText(),
                menu.commands().stream()
                        .filter(Declaration::takesFile)
                        .map(Declaration::name)
                        .findFirst(),
                api);
        Outbox outbox = new Outbox(sender, clock, bot::moved);
        Router router =
                new Router(bot, commands, sender, outbox, new Memberships(bot, outbox), new Members(api, clock));
        Poller poller = new Poller(api, router, bot.inbox("telegram:" + commands.botId()), clock, lost);
        online = new Online(poller, router);
        poller.start();
    }

    private JsonNode call(BotApiMethod<?> method) throws BadToken, IOException {
        try {
            return api.call(method).join();
        } catch (CompletionException e) {
            if (Failure.of(e).badToken()) {
                throw new BadToken();
            }
            throw new IOException(Failure.of(e).toString());
        }
    }

    @Override
    public boolean owns(Server server) {
        return server.platform() == Platform.TELEGRAM;
    }

    @Override
    public void post(Reply reply) {
        Online now = online;
        if (now != null && reply.place() instanceof Reply.Board board) {
            now.router().outbox().post(board.channel(), reply, Asker.NOBODY);
        }
    }

    @Override
    public CompletableFuture<Map<Request.Ability, String>> tryPost(Reply reply) {
        Online now = online;
        return now != null && reply.place() instanceof Reply.Board board
                ? now.router()
                        .outbox()
                        .tryPost(board, reply)
                        .thenApply(refused -> refused ? Map.of(Request.Ability.POST, "") : Map.of())
                : CompletableFuture.failedFuture(new CancellationException());
    }

    @Override
    public CompletableFuture<Void> catchUp() {
        Online now = online;
        return now == null
                ? CompletableFuture.failedFuture(new IOException("offline"))
                : now.poller().catchUp();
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
                : new Status(now.poller().upSince(), now.router().outbox().size(), api.throttled());
    }

    @Override
    public void close() {
        Online now = online;
        online = null;
        if (now != null) {
            now.poller().stop(LAST_UPDATES);
            now.router().outbox().finish(LAST_MESSAGES);
        }
        api.close();
    }
}
