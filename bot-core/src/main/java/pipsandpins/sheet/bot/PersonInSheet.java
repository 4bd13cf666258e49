package pipsandpins.sheet.bot;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.people.Roster;
import pipsandpins.store.Store;
import pipsandpins.text.Names;

/** Finds out whether a sheet's text names a player, under any name that the server has for them. */
record PersonInSheet(Call call, Server server, String player) {
    boolean namedIn(String text) {
        String sheet = plain(text);
        // Word by word, since a first and a last name may stand in columns of their own.
        return names().anyMatch(name -> Stream.of(name.split(" ")).allMatch(word -> holds(sheet, word)));
    }

    private Stream<String> names() {
        Stream<User> known = Stream.concat(
                        call.caller().stream(), call.read(Store::players, players -> players.all(server)).stream())
                .filter(user -> user.id().equals(player));
        Stream<String> linked = call.read(Store::players, players -> players.links(server)).entrySet().stream()
                .filter(link -> link.getValue().equals(player))
                .map(link -> Roster.guestName(link.getKey()));
        return Stream.of(
                        known.flatMap(user -> Stream.of(user.name(), user.handle())),
                        linked,
                        Stream.of(ImportPlan.key(server, player)))
                .flatMap(names -> names)
                .map(PersonInSheet::plain)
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
}
