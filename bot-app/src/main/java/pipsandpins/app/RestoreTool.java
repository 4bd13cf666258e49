package pipsandpins.app;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.bot.GameBot;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Limits;
import pipsandpins.picture.Painter;
import pipsandpins.store.Backups;
import pipsandpins.store.Database;
import pipsandpins.store.Job;
import pipsandpins.store.Restore;

/** Restores a backup, and says what became of the erasures and of the database that was there. */
final class RestoreTool {
    private RestoreTool() {}

    static void run(Backups backups, Path file, PrintWriter out) {
        Restore.Done done = new Restore(backups, RestoreTool::erase).from(file, Instant.now());
        out.println("Restored " + backups.database() + " from " + file + ".");
        out.println(
                done.recordFound()
                        ? "Erasures made since, and now repeated: " + done.repeated() + "."
                        : "No record of erasures was found, so none was repeated. If you have the .erasures file, put it in "
                                + backups.folder() + " and restore again.");
        done.setAside()
                .ifPresent(aside ->
                        out.println("The database that was there is now " + aside + ", and expires like a backup."));
    }

    private static void erase(Database database, List<Job> erasures) {
        try (GameBot bot = new GameBot(
                database,
                Clock.systemUTC(),
                Secret::die,
                Painter.NONE,
                new Limits(Map.of(), 0),
                Optional.empty(),
                (platform, command, outcome, took) -> {})) {
            bot.eraseAgain(erasures);
        }
    }
}
