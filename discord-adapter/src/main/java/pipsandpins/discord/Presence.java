package pipsandpins.discord;

import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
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
import net.dv8tion.jda.api.hooks.EventListener;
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
    private final Posts posts;
    private final Shards shards;
    private final Clock clock;
    private final Set<Integer> connected = new HashSet<>();
    private Optional<Instant> upSince = Optional.empty();

    Presence(Bot bot, Posts posts, Shards shards, Clock clock) {
        this.bot = bot;
        this.posts = posts;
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
            reconcile(jda);
            if (event instanceof ReadyEvent && jda.getShardInfo().getShardId() == 0) {
                register(jda);
            }
        } else if (event instanceof GuildJoinEvent join) {
            greet(join.getGuild());
        } else if (event instanceof GuildLeaveEvent leave) {
            var unused = bot.removed(Requests.server(leave.getGuild()));
        } else if (event instanceof UnavailableGuildLeaveEvent leave) {
            var unused = bot.removed(new Server(Platform.DISCORD, leave.getGuildId()));
        }
    }

    private synchronized void track(int shard, boolean up) {
        if (up ? connected.add(shard) : connected.remove(shard)) {
            LOG.info("Discord shard {} is {}", shard, up ? "connected" : "disconnected");
            upSince = Optional.of(clock.instant()).filter(now -> connected.size() == shards.count());
        }
    }

    private void register(JDA jda) {
        jda.updateCommands().addCommands(SlashCommands.of(bot.menu())).queue(null, failure -> {
            if (jda.getStatus() != JDA.Status.SHUTTING_DOWN && jda.getStatus() != JDA.Status.SHUTDOWN) {
                LOG.warn("Could not register the slash commands, and will try again: {}", failure.getMessage());
                IN_A_WHILE.execute(() -> register(jda));
            }
        });
    }

    private void reconcile(JDA jda) {
        int shard = jda.getShardInfo().getShardId();
        Set<Server> present = Stream.concat(
                        jda.getGuilds().stream().map(Guild::getId), jda.getUnavailableGuilds().stream())
                .map(id -> new Server(Platform.DISCORD, id))
                .collect(Collectors.toSet());
        var unused = bot.reconcile(new Shards(shard, shard, shards.total())::own, present);
    }

    private void greet(Guild guild) {
        Optional<TextChannel> channel = Stream.concat(
                        Stream.ofNullable(guild.getSystemChannel()), guild.getTextChannels().stream())
                .filter(TextChannel::canTalk)
                .findFirst();
        var unused = bot.joined(
                Requests.server(guild),
                guild.getLocale().getLocale(),
                hello -> channel.ifPresent(open -> {
                    var unusedPost = posts.send(open, hello);
                }));
    }
}
