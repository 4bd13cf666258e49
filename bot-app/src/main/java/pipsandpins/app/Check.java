package pipsandpins.app;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.FrontEnd;
import pipsandpins.config.Config;
import pipsandpins.config.Logging;
import pipsandpins.picture.Painter;
import pipsandpins.service.Connector;
import pipsandpins.store.Backups;
import pipsandpins.store.Database;
import pipsandpins.store.StorageException;

/** Tests what a start would need, without going online. */
final class Check {
    private Check() {}

    static int run(Config config, PrintWriter out) {
        out.println("Settings: ok (" + config.source() + ")");
        out.println("Example settings: unzip -p pipsandpins.jar config/pipsandpins.example.toml");
        int exit = 0;
        try {
            config.backups().ifPresent(Backups::requireNoLoss);
            out.println(
                    config.withDatabase(Database::check)
                            ? "Database: ok (" + config.database() + ")"
                            : "Database: none yet (" + config.database()
                                    + "). The first start makes it. If you have one, run this where the bot runs, with the same settings.");
        } catch (StorageException e) {
            out.println(Logging.redact("Database: " + e.getMessage()));
            exit = 1;
        }
        exit = Math.max(
                exit, config.backups().map(backups -> backups(backups, out)).orElse(0));
        out.println(
                Painter.whereAble().canDraw()
                        ? "Pictures: ok"
                        : "Pictures: this Java cannot draw, so cards will be text. Installing fontconfig usually helps.");
        List<Connector> connectors = Connector.all(config, Clock.systemUTC());
        if (connectors.isEmpty()) {
            out.println(
                    "Tokens: none, so only the terminal chat will run. Set DISCORD_TOKEN or TELEGRAM_TOKEN to go online.");
        }
        for (Connector connector : connectors) {
            exit = Math.max(exit, token(connector, out));
        }
        return exit;
    }

    private static int backups(Backups backups, PrintWriter out) {
        Optional<String> problem = backups.problem();
        out.println("Backups: "
                + problem.orElseGet(() -> backups.days() == 0
                        ? "off"
                        : backups.newest(Instant.now())
                                .map(newest -> "ok (the newest is " + newest + ")")
                                .orElse("none yet (" + backups.folder()
                                        + "). The bot takes one a day once someone has played.")));
        backups.otherCopies()
                .forEach(copy -> out.println("Copy: " + copy + " is from an upgrade or a restore, and is deleted after "
                        + backups.daysKept() + " days."));
        return problem.isPresent() ? 1 : 0;
    }

    private static int token(Connector connector, PrintWriter out) {
        try (FrontEnd frontEnd = connector.frontEnd()) {
            FrontEnd.Identity identity = frontEnd.logIn();
            out.println(connector.name() + ": ok, as " + identity.name() + ". "
                    + identity.inviteRepair()
                            .map(repair -> "Nobody can add it to a group yet. " + repair)
                            .orElse("Add it with " + identity.inviteLink()));
            identity.personalLink()
                    .ifPresent(link -> out.println(
                            connector.name() + ": or add it to your own account, to play anywhere, with " + link));
            return 0;
        } catch (FrontEnd.BadToken e) {
            out.println(connector.badToken().getMessage());
            return 2;
        } catch (IOException e) {
            out.println(Logging.redact(
                    connector.name() + ": could not be reached, so the token is untested: " + e.getMessage()));
            return 1;
        }
    }
}
