package pipsandpins.discord;

import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.concrete.TextChannel;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildLeaveEvent;
import net.dv8tion.jda.api.events.session.ReadyEvent;
import net.dv8tion.jda.api.events.session.SessionRecreateEvent;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.requests.CloseCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Bot;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;

/** Follows whether the shards are connected, and which servers the bot is in. An outage is no removal. */
final class Presence implements EventListener {
    private static final Logger LOG = LoggerFactory.getLogger(Presence.class);
    private static final Executor IN_A_WHILE = CompletableFuture.delayedExecutor(10, TimeUnit.SECONDS);

    private final Bot bot;
    private final Output output;
    private final Registration registration;
    private final Shards shards;
    private final Clock clock;
    private final CompletableFuture<String> lost;
    private final Set<Integer> connected = new HashSet<>();
    private Optional<Instant> upSince = Optional.empty();

    Presence(
            Bot bot,
            Output output,
            Registration registration,
            Shards shards,
            Clock clock,
            CompletableFuture<String> lost) {
        this.lost = lost;
        this.bot = bot;
        this.output = output;
        this.registration = registration;
        this.shards = shards;
        this.clock = clock;
    }

    synchronized Optional<Instant> upSince() {
        return upSince;
    }

    @Override
    public void onEvent(GenericEvent event) {
        JDA jda = event.getJDA();
        if (event instanceof StatusChangeEvent change) {
            track(jda.getShardInfo().getShardId(), change.getNewStatus() == JDA.Status.CONNECTED);
        } else if (event instanceof ReadyEvent || event instanceof SessionRecreateEvent) {
            untilSaved(jda, () -> reconcile(jda));
            if (event instanceof ReadyEvent && jda.getShardInfo().getShardId() == shards.first()) {
                output.emojis().refresh(jda);
            }
            if (event instanceof ReadyEvent && jda.getShardInfo().getShardId() == 0) {
                register(jda);
            }
        } else if (event instanceof GuildJoinEvent join) {
            greet(join.getGuild());
        } else if (event instanceof GuildLeaveEvent leave) {
            untilSaved(jda, () -> bot.removed(Requests.server(leave.getGuild())));
        } else if (event instanceof UnavailableGuildLeaveEvent leave) {
            untilSaved(jda, () -> bot.removed(new Server(Platform.DISCORD, leave.getGuildId())));
        } else if (event instanceof ShutdownEvent end
                && end.getCloseCode() != null
                && !end.getCloseCode().isReconnect()) {
            lost.complete(cause(end.getCloseCode()));
        }
    }

    /** JDA does not reconnect after these, and throws nothing. */
    private static String cause(CloseCode code) {
        String repair = switch (code) {
            case AUTHENTICATION_FAILED ->
                "It no longer accepts the token. Get a new one, set DISCORD_TOKEN and start again.";
            case SHARDING_REQUIRED, INVALID_SHARD ->
                "It wants other shards. Start again, with a higher DISCORD_SHARD_TOTAL or with none.";
            default -> code.getMeaning() + " Upgrade Pips & Pins and start again.";
        };
        return "Discord closed the connection for good (" + code.getCode() + "). " + repair;
    }

    /** Discord tells of a join or a removal only once. */
    private static void untilSaved(JDA jda, Supplier<CompletableFuture<Void>> change) {
        var unused = change.get().exceptionally(failure -> {
            later(jda, () -> untilSaved(jda, change));
            return null;
        });
    }

    private static void later(JDA jda, Runnable again) {
        IN_A_WHILE.execute(() -> {
            if (!stopping(jda)) {
                again.run();
            }
        });
    }

    private static boolean stopping(JDA jda) {
        return jda.getStatus() == JDA.Status.SHUTTING_DOWN || jda.getStatus() == JDA.Status.SHUTDOWN;
    }

    private synchronized void track(int shard, boolean up) {
        if (up ? connected.add(shard) : connected.remove(shard)) {
            LOG.info("Discord shard {} is {}", shard, up ? "connected" : "disconnected");
            upSince = Optional.of(clock.instant()).filter(now -> connected.size() == shards.count());
        }
    }

    private void register(JDA jda) {
        registration.send(jda, () -> later(jda, () -> register(jda)));
    }

    private CompletableFuture<Void> reconcile(JDA jda) {
        int shard = jda.getShardInfo().getShardId();
        Set<Server> present = Stream.concat(
                        jda.getGuilds().stream().map(Guild::getId), jda.getUnavailableGuilds().stream())
                .map(id -> new Server(Platform.DISCORD, id))
                .collect(Collectors.toSet());
        return bot.reconcile(new Shards(shard, shard, shards.total())::own, present);
    }

    private void greet(Guild guild) {
        Optional<TextChannel> channel = Stream.concat(
                        Stream.ofNullable(guild.getSystemChannel()), guild.getTextChannels().stream())
                .filter(each -> output.poster().mayPost(guild, each.getId()))
                .findFirst();
        untilSaved(
                guild.getJDA(),
                () -> bot.joined(
                        Requests.server(guild),
                        guild.getLocale().getLocale(),
                        hello -> channel.ifPresent(open -> {
                            var unused = output.poster().send(guild, open.getId(), hello);
                        })));
    }
}
