package pipsandpins.app;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Clock;
import java.util.List;
import pipsandpins.chat.FrontEnd;
import pipsandpins.config.Config;
import pipsandpins.config.Logging;
import pipsandpins.picture.Painter;
import pipsandpins.service.Connector;
import pipsandpins.store.Database;
import pipsandpins.store.StorageException;

/** Tests what a start would need, without going online. */
final class Check {
    private Check() {}

    static int run(Config config, PrintWriter out) {
        out.println("Settings: ok (" + config.source() + ")");
        int exit = 0;
        try {
            config.withDatabase(location -> {
                Database.check(location);
                return location;
            });
            out.println("Database: ok (" + config.database() + ")");
        } catch (StorageException e) {
            out.println(Logging.redact("Database: " + e.getMessage()));
            exit = 1;
        }
        Database.upgradeCopies(config.database())
                .forEach(
                        copy -> out.println(
                                "Upgrade copy: " + copy
                                        + " holds the data from before an upgrade, with any names erased since. Delete it once the upgraded bot has worked for a few days."));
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
