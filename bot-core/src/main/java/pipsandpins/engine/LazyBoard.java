package pipsandpins.engine;

import java.util.List;
import java.util.function.Supplier;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.text.Words;

/** A board that is {@linkplain Reply#onDemand built on demand}, inside a front end. */
public final class LazyBoard {
    private LazyBoard() {}

    /** A front end would take an exception for its platform's, so one is logged here and the usual failure is shown. */
    public static Reply of(
            Reply.Board place, Words words, Supplier<List<Block>> blocks, Supplier<List<List<Button>>> buttons) {
        return Reply.onDemand(
                place,
                () -> orElse(place, blocks, () -> List.of(Block.paragraph(words.text("engine.failed")))),
                () -> orElse(place, buttons, List::of));
    }

    private static <T> T orElse(Reply.Board place, Supplier<T> work, Supplier<T> ifBroken) {
        try {
            return work.get();
        } catch (RuntimeException e) {
            FailureLog.unforeseen(place.channel(), e);
            return ifBroken.get();
        }
    }
}
