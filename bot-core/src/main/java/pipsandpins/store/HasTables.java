package pipsandpins.store;

import java.util.List;
import pipsandpins.chat.Server;

/** Something that has SQL tables of its own. Erasures, links and moves of a server reach the ones that it declares. */
public interface HasTables {
    List<SqlTable> tables();

    /** Takes an erased player out of rows that are someone else's. Their own rows are deleted after this. */
    default void eraseMentions(Sql sql, Server server, String player) {}

    /** Deletes a batch of the rows that must not follow a server to its new id, and gives their number. */
    default int dropBeforeMove(Sql sql, Server from, Server to) {
        return 0;
    }

    /** Where both ids have a row for one thing, the old id's is deleted after this. Take from it what must be kept. */
    default void mergeAfterMove(Sql sql, Server from, Server to) {}
}
