package pipsandpins.feature;

import java.util.List;
import pipsandpins.engine.Command;

/** Something that the bot offers. For anything beyond its commands it takes a role, such as {@link HasStats}. */
public interface Feature {
    /** Its commands are listed under the sentence {@code help.<topic>}. Features may share a topic. */
    String topic();

    List<Command> commands();

    /** For the setting {@code show}. A feature in {@link Category#ALL} is never hidden. */
    default Category category() {
        return Category.ALL;
    }

    default List<Takeover> takeovers() {
        return List.of();
    }
}
