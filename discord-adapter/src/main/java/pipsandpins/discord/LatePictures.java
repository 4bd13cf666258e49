package pipsandpins.discord;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import pipsandpins.chat.Reply;

/** Adds a picture to an answer that has gone out without it. Under a rush, some answers stay without. */
final class LatePictures {
    private final LaterCalls uploads = new LaterCalls(4, 20);
    private final Executor drawing = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "discord-pictures");
        thread.setDaemon(true);
        return thread;
    });
    private final Emojis emojis;

    LatePictures(Emojis emojis) {
        this.emojis = emojis;
    }

    void add(InteractionHook answered, Reply whole) {
        uploads.add(() -> CompletableFuture.supplyAsync(
                        () -> new Messages(whole, emojis)
                                .edit(new MessageEditBuilder(), true)
                                .build(),
                        drawing)
                .thenCompose(edit -> answered.editOriginal(edit).submit()));
    }
}
