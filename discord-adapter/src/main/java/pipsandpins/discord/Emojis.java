package pipsandpins.discord;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Icon;

/** The bot's icons as the application's emojis. They last, so only the missing ones are drawn and uploaded. */
final class Emojis {
    private static final Logger LOG = LoggerFactory.getLogger(Emojis.class);
    private static final Executor IN_A_WHILE = CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES);
    private static final int MOST_TRIES = 5;

    private final Map<String, Supplier<byte[]>> pictures;
    private final boolean uploads;
    private final Map<String, Emoji> known = new ConcurrentHashMap<>();
    private final AtomicBoolean working = new AtomicBoolean();

    /** With several processes, only one has {@code uploads} set, so that no emoji is uploaded twice. */
    Emojis(Map<String, Supplier<byte[]>> pictures, boolean uploads) {
        this.pictures = pictures;
        this.uploads = uploads;
    }

    Optional<Emoji> of(Icon icon) {
        return Optional.ofNullable(known.get(icon.name()));
    }

    /** Forgets what it knew, as after an emoji was deleted, and finds out again in the background. */
    void refresh(JDA jda) {
        known.clear();
        refresh(jda, 1);
    }

    private void refresh(JDA jda, int attempt) {
        if (working.getAndSet(true)) {
            return;
        }
        Thread thread = new Thread(
                () -> {
                    try {
                        complete(jda);
                    } catch (RuntimeException | LinkageError | InternalError e) {
                        LOG.warn(
                                "Some icons will be plain emojis for now, since theirs could not be made: {}",
                                e.getMessage());
                    }
                    working.set(false);
                    if (attempt < MOST_TRIES && !known.keySet().containsAll(pictures.keySet())) {
                        IN_A_WHILE.execute(() -> refresh(jda, attempt + 1));
                    }
                },
                "discord-emojis");
        thread.setDaemon(true);
        thread.start();
    }

    private void complete(JDA jda) {
        Map<String, Emoji> there = new HashMap<>();
        jda.retrieveApplicationEmojis().complete().forEach(emoji -> there.put(emoji.getName(), emoji));
        known.putAll(there);
        pictures.forEach((name, picture) -> {
            if (uploads && !there.containsKey(name)) {
                known.put(
                        name,
                        jda.createApplicationEmoji(
                                        name,
                                        net.dv8tion.jda.api.entities.Icon.from(
                                                picture.get(), net.dv8tion.jda.api.entities.Icon.IconType.PNG))
                                .complete());
            }
        });
    }
}
