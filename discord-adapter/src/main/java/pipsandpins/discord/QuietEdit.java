package pipsandpins.discord;

import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import net.dv8tion.jda.internal.interactions.InteractionHookImpl;
import net.dv8tion.jda.internal.requests.restaction.interactions.MessageEditCallbackActionImpl;

/** Answers a press with an edit. JDA's own has Discord send the whole message back, and reads it; this one does not. */
final class QuietEdit extends MessageEditCallbackActionImpl {
    QuietEdit(ComponentInteraction press, MessageEditData edit) {
        super((InteractionHookImpl) press.getHook());
        var unused = applyData(edit);
    }

    @Override
    protected Route.CompiledRoute finalizeRoute() {
        return Route.Interactions.CALLBACK.compile(interaction.getId(), interaction.getToken());
    }
}
