package pipsandpins.bot;

import java.util.List;
import pipsandpins.chat.Inbox;
import pipsandpins.store.Database;

/** One front end's unfinished events, kept in the database. */
record StoredInbox(Database database, String owner) implements Inbox {
    @Override
    public void keep(List<String> events) {
        database.write(store -> events.forEach(event -> store.events().park(owner, event)));
    }

    @Override
    public void drop(String event) {
        database.write(store -> store.events().unpark(owner, event));
        database.scrubIfErasedLately();
    }

    @Override
    public List<String> kept() {
        return database.read(store -> store.events().parked(owner));
    }
}
