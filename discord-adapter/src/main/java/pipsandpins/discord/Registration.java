package pipsandpins.discord;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.requests.Requester;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import okhttp3.RequestBody;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Menu;

/** Gives Discord the list of slash commands. Without it, nobody can type a command. */
final class Registration {
    private static final Logger LOG = LoggerFactory.getLogger(Registration.class);

    private static final int ENTRY_POINT = 4;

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
        var unused = put(jda, List.of())
                .exceptionallyCompose(failure -> Failures.entryPointMissing(failure)
                        ? entryPoints(jda).thenCompose(kept -> put(jda, kept))
                        : CompletableFuture.failedFuture(failure))
                .whenComplete((done, failure) -> {
                    failed = failure != null;
                    if (failure != null) {
                        report(failure, tryLater);
                    }
                });
    }

    /** By the route itself, since JDA's own call cannot carry an entry point. */
    private CompletableFuture<Void> put(JDA jda, List<DataObject> kept) {
        DataArray commands =
                DataArray.empty().addAll(SlashCommands.of(menu, installs)).addAll(kept);
        return new RestActionImpl<Void>(
                        jda,
                        Route.Interactions.UPDATE_COMMANDS.compile(
                                jda.getSelfUser().getApplicationId()),
                        RequestBody.create(commands.toJson(), Requester.MEDIA_TYPE_JSON),
                        null)
                .submit();
    }

    /** The command that Discord makes when Activities are enabled for the app. */
    private static CompletableFuture<List<DataObject>> entryPoints(JDA jda) {
        return new RestActionImpl<List<DataObject>>(
                        jda,
                        Route.Interactions.GET_COMMANDS
                                .compile(jda.getSelfUser().getApplicationId())
                                .withQueryParams("with_localizations", "true"),
                        (response, request) -> response.getArray().stream(DataArray::getObject)
                                .filter(command -> command.getInt("type", 1) == ENTRY_POINT)
                                .toList())
                .submit();
    }

    private static void report(Throwable failure, Runnable tryLater) {
        if (Failures.refused(failure)) {
            LOG.error(
                    "Discord refused the slash commands, so a new app has none and an older one keeps its earlier ones. {} Discord says: {}",
                    repair(failure),
                    failure.getMessage());
        } else if (!(failure.getCause() instanceof CancellationException)) {
            LOG.warn("Could not register the slash commands, and will try again: {}", failure.getMessage());
            tryLater.run();
        }
    }

    private static String repair(Throwable failure) {
        return Failures.tooManyNewCommands(failure)
                ? "It allows 200 new commands a day: start the bot again tomorrow."
                : "In the developer portal, tick Guild Install under Installation, and start the bot again. If that does not help, upgrade Pips & Pins.";
    }
}
