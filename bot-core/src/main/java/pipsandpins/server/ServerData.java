package pipsandpins.server;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Server;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.feature.FeatureList;
import pipsandpins.feature.FollowsTimeZone;
import pipsandpins.feature.HasSettings;
import pipsandpins.feature.KeepsPeople;
import pipsandpins.feature.Prunes;
import pipsandpins.feature.Setting;
import pipsandpins.store.Change;
import pipsandpins.store.Job;
import pipsandpins.store.JobRunner;
import pipsandpins.store.Jobs;
import pipsandpins.store.PrivateBoards;
import pipsandpins.store.Reads;
import pipsandpins.store.Store;

/** The settings and the erasure of the given features, and the data that belongs to none of them. */
public record ServerData(FeatureList features, JobRunner jobs) implements Feature, Prunes {
    /** Twice as long as Telegram may deliver an update again. docs/privacy.md states these times. */
    private static final Duration EVENTS = Duration.ofDays(2);

    private static final Duration GAMES = Duration.ofDays(30);
    private static final Duration PRIVATE_BOARDS = Duration.ofDays(7);
    private static final Duration REMOVED_SERVERS = Duration.ofDays(30);
    private static final int PIECE = 500;

    @Override
    public String topic() {
        return "server";
    }

    @Override
    public List<Command> commands() {
        List<Setting> settings =
                new ArrayList<>(GeneralSettings.all(features.all(), features.taking(FollowsTimeZone.class)));
        features.taking(HasSettings.class).forEach(feature -> settings.addAll(feature.settings()));
        return List.of(new SettingsCommand(settings), forgetCommand(), new EraseCommand(jobs));
    }

    /** Saves what /forget does once it is confirmed. */
    public void forget(Call call, String player) {
        forgetCommand().erase(call, player);
    }

    private ForgetCommand forgetCommand() {
        return new ForgetCommand(features.taking(KeepsPeople.class), jobs);
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        Instant lastMove = now.minus(GAMES);
        Instant lastOpened = now.minus(PRIVATE_BOARDS);
        return Change.all(Stream.of(
                        reads.read(Store::events, events -> events.olderThan(now.minus(EVENTS), PIECE)).stream()
                                .map(id -> Change.to(Store::events, events -> events.forget(id))),
                        reads.read(Store::games, games -> games.untouchedSince(lastMove, PIECE)).stream()
                                .map(channel -> Change.to(
                                        Store::games, games -> games.deleteIfUntouchedSince(channel, lastMove))),
                        reads.read(PrivateBoards.PART, boards -> boards.withBoardsBefore(lastOpened, PIECE)).stream()
                                .distinct()
                                .map(group ->
                                        Change.to(PrivateBoards.PART, boards -> boards.closeBefore(group, lastOpened))),
                        reads
                                .read(Store::servers, servers -> servers.removedBefore(now.minus(REMOVED_SERVERS)))
                                .stream()
                                .limit(1)
                                .map(ServerData::erasingRemoved))
                .flatMap(changes -> changes)
                .toList());
    }

    /** A private chat's key is its user's id, which the log must not keep. */
    private static Change erasingRemoved(Server server) {
        LoggerFactory.getLogger(ServerData.class)
                .info(
                        "Erasing {}, from which the bot was removed over {} days ago",
                        server.privateChat() ? "a private chat" : server.key(),
                        REMOVED_SERVERS.toDays());
        return Jobs.starting(Job.erasing(server), "");
    }
}
