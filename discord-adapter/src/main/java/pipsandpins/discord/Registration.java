package pipsandpins.discord;

import java.util.Set;
import java.util.concurrent.CancellationException;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.interactions.IntegrationType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Menu;

/** Gives Discord the list of slash commands. Without it, nobody can type a command. */
final class Registration {
    private static final Logger LOG = LoggerFactory.getLogger(Registration.class);

    private final Menu menu;
    private final Set<IntegrationType> installs;
    private volatile boolean failed;

    Registration(Menu menu, Set<IntegrationType> installs) {
        this.menu = menu;
        this.installs = installs;
    }

    /** Whether the latest try failed. */
    boolean failed() {
        return failed;
    }

    /** Runs {@code tryLater} after a failure that may pass. */
    void send(JDA jda, Runnable tryLater) {
        jda.updateCommands().addCommands(SlashCommands.of(menu, installs)).queue(done -> failed = false, failure -> {
            failed = true;
            if (Failures.refused(failure)) {
                LOG.error(
                        "Discord refused the slash commands, so a new app has none and an older one keeps its earlier ones. {} Discord says: {}",
                        repair(failure),
                        failure.getMessage());
            } else if (!(failure instanceof CancellationException)) {
                LOG.warn("Could not register the slash commands, and will try again: {}", failure.getMessage());
                tryLater.run();
            }
        });
    }

    private static String repair(Throwable failure) {
        return Failures.tooManyNewCommands(failure)
                ? "It allows 200 new commands a day: start the bot again tomorrow."
                : "In the developer portal, tick Guild Install under Installation, and start the bot again. If that does not help, upgrade Pips & Pins.";
    }
}
