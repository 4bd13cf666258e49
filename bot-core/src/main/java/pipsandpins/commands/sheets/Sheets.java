package pipsandpins.commands.sheets;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.commands.Roster;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Feature;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;
import pipsandpins.store.Store;
import pipsandpins.text.Names;

/** Bowling results in from spreadsheets, and out to them. */
@API(status = INTERNAL)
public final class Sheets implements Feature {
    private static final Duration WAITING = Duration.ofHours(1);

    @Override
    public String topic() {
        return "results";
    }

    @Override
    public List<Command> commands() {
        return List.of(new ImportCommand(), new ExportCommand());
    }

    /** Drops each waiting sheet that names the player, or its Confirm would bring them back. */
    @Override
    public Change forget(Call call, String player) {
        return Change.all(
                call
                        .read(
                                Store::players,
                                players -> players.serversOf(call.server().platform(), player))
                        .stream()
                        .map(server -> dropping(call, server, player))
                        .toList());
    }

    @Override
    public Change handOver(Call call, User guest, Optional<User> heir) {
        return heir.isPresent() ? Change.NONE : dropping(call, call.server(), guest.id());
    }

    private static Change dropping(Call call, Server server, String player) {
        List<Change> drops = new ArrayList<>();
        for (String id : call.read(Store::imports, imports -> imports.waiting(server))) {
            // On the one worker that imports, so that none is halfway.
            call.needs(Weight.BULK);
            String sheet = call.read(Store::imports, imports -> imports.find(server, id))
                    .map(Sheets::plain)
                    .orElse("");
            // Word by word, since a first and a last name may stand in columns of their own.
            if (namesOf(call, server, player)
                    .anyMatch(name -> Stream.of(name.split(" ")).allMatch(word -> holds(sheet, word)))) {
                drops.add(Change.to(Store::imports, imports -> imports.discard(id)));
            }
        }
        return Change.all(drops);
    }

    private static Stream<String> namesOf(Call call, Server server, String player) {
        List<User> known =
                new ArrayList<>(call.caller().filter(caller -> caller.id().equals(player)).stream()
                        .toList());
        call.read(Store::players, players -> players.all(server)).stream()
                .filter(user -> user.id().equals(player))
                .forEach(known::add);
        Stream<String> linked = call.read(Store::players, players -> players.links(server)).entrySet().stream()
                .filter(link -> link.getValue().equals(player))
                .map(link -> Roster.guestName(link.getKey()));
        return Stream.of(
                        known.stream().flatMap(user -> Stream.of(user.name(), user.handle())),
                        linked,
                        Stream.of(ImportPlan.key(server, player)))
                .flatMap(names -> names)
                .map(Sheets::plain)
                .filter(name -> !name.isBlank());
    }

    private static boolean holds(String sheet, String name) {
        return Pattern.compile("(?<![\\p{L}\\d])" + Pattern.quote(name) + "(?![\\p{L}\\d])")
                .matcher(sheet)
                .find();
    }

    /** Spelled as {@link Names#key} would spell each cell. */
    private static String plain(String text) {
        String parted = Names.withStraightApostrophes(text.replace('\ufeff', ' '));
        return Normalizer.normalize(
                        parted.replaceAll("\\p{Cf}", "").replaceAll("[\\s\\p{Z}]+", " "), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT);
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        return Change.all(reads.read(Store::imports, imports -> imports.olderThan(now.minus(WAITING))).stream()
                .limit(1)
                .map(id -> Change.to(Store::imports, imports -> {
                    if (imports.clearSomeHidden(id) == 0) {
                        imports.discard(id);
                    }
                }))
                .toList());
    }
}
