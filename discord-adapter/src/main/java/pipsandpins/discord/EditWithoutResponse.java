package pipsandpins.discord;

import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.internal.interactions.InteractionHookImpl;
import net.dv8tion.jda.internal.requests.restaction.interactions.MessageEditCallbackActionImpl;

/**
 * Answers a press with an edit, without asking for the message back, which JDA would parse. It extends JDA's internal
 * classes, so check it at each upgrade.
 */
final class EditWithoutResponse extends MessageEditCallbackActionImpl {
    EditWithoutResponse(ComponentInteraction press) {
        super((InteractionHookImpl) press.getHook());
    }

    @Override
    protected Route.CompiledRoute finalizeRoute() {
        return Route.Interactions.CALLBACK.compile(interaction.getId(), interaction.getToken());
    }
}
