package pipsandpins.commands.sheets;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import pipsandpins.bowling.Tally;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.commands.Roster;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Settings;
import pipsandpins.sheet.Export;
import pipsandpins.store.Store;
import pipsandpins.text.Names;

/** Sends the server's bowling as CSV. */
public record ExportCommand() implements Command {
    /** Under the smaller of the platforms' upload limits, Discord's 10 MiB. */
    private static final int LARGEST_PLAIN_FILE = 9 << 20;

    @Override
    public Declaration declaration() {
        return Declaration.of("export", Declaration.Access.ANYONE);
    }

    @Override
    public Reply run(Call call) {
        call.lacks(Request.Ability.ATTACH).ifPresent(permission -> {
            throw new Refusal("permission.files", permission);
        });
        Roster roster = Roster.of(call);
        Settings settings = call.settings();
        Export export = new Export();
        Map<String, Bowler> bowlers = new HashMap<>();
        Set<String> taken = new HashSet<>();
        call.read(Store::bowling, book -> {
            book.forEach(call.server(), row -> {
                Bowler bowler = bowlers.computeIfAbsent(
                        row.bowled().player(),
                        id -> new Bowler(
                                unique(roster.name(id), taken),
                                ImportPlan.key(call.server(), id),
                                new Tally(settings.handicap(), settings.minimumGames())));
                bowler.tally().add(row.bowled(), true);
                export.game(bowler.name(), bowler.key(), row.bowled());
            });
            return export;
        });
        if (bowlers.isEmpty()) {
            throw new Refusal("export.empty");
        }
        bowlers.values().stream()
                .sorted(Comparator.comparingInt(
                                (Bowler bowler) -> -bowler.tally().average())
                        .thenComparing(Bowler::name))
                .forEach(bowler -> export.standing(bowler.name(), bowler.tally(), settings.handicap()));
        return Reply.publicly(call.words().text("export.done", bowlers.size()))
                .withFile(file("games.csv", export.games()))
                .withFile(file("standings.csv", export.standings()));
    }

    private record Bowler(String name, String key, Tally tally) {}

    /** Namesakes are numbered, or another server would import them as one. */
    private static String unique(String name, Set<String> taken) {
        String shown = name.isEmpty() ? "?" : name;
        String candidate = shown;
        for (int number = 2; !taken.add(Names.key(candidate)); number++) {
            candidate = shown + " (" + number + ")";
        }
        return candidate;
    }

    private static Attachment file(String name, byte[] bytes) {
        if (bytes.length <= LARGEST_PLAIN_FILE) {
            return new Attachment(name, () -> bytes);
        }
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(zipped)) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Attachment(name + ".zip", zipped::toByteArray);
    }
}
