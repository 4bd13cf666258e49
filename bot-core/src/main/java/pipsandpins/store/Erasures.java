package pipsandpins.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;
import pipsandpins.text.Ids;

/** The erasures that this database has had. Each entry is a random id and a hash, and holds no name and no id. */
public final class Erasures {
    public static final Function<Store, Erasures> PART = Sql.part(Erasures::new);

    /** The setting that holds a moved server's earlier key, under which an older backup has its data. */
    static final String FORMER_KEY = "former key";

    private final Sql sql;

    Erasures(Sql sql) {
        this.sql = sql;
    }

    /** Reaches the person in every server of a backup, also in those that this database does not have. */
    public void notePerson(Platform platform, String player) {
        add(hash(platform.key(), player));
    }

    /** An older backup may have the player's games under a guest's name that has since been linked to them. */
    void note(Job job) {
        List<String> subjects = new ArrayList<>(List.of(job.subject()));
        subjects.addAll(sql.query(job.server(), "SELECT guest FROM links WHERE server = :server AND player = :player")
                .bind("player", job.subject())
                .mapTo(String.class)
                .list());
        List<String> keys = new ArrayList<>(List.of(job.server().key()));
        keys.addAll(sql.query(job.server(), "SELECT value FROM settings WHERE server = :server AND name = :name")
                .bind("name", FORMER_KEY)
                .mapTo(String.class)
                .list());
        keys.forEach(key -> subjects.forEach(subject -> add(hash(key, subject))));
    }

    List<String> entries() {
        return sql.query("SELECT entry FROM erasures").mapTo(String.class).list();
    }

    void replaceWith(Set<String> entries) {
        sql.update("DELETE FROM erasures").execute();
        entries.forEach(this::insert);
    }

    /** The jobs that would erase what this database holds of those entries: people first, then servers. */
    List<Job> repeating(Collection<String> entries) {
        record Known(Server server, String player) {}

        Set<String> hashes = entries.stream()
                .map(entry -> entry.substring(entry.indexOf(' ') + 1))
                .collect(Collectors.toSet());
        return sql.query(
                        "SELECT server, player FROM players UNION ALL SELECT server, '' FROM servers ORDER BY player DESC")
                .mapTo(Known.class)
                .withStream(all -> all.filter(
                                known -> hashes.contains(hash(known.server().key(), known.player()))
                                        || hashes.contains(
                                                hash(known.server().platform().key(), known.player())))
                        .map(known -> known.player().isEmpty()
                                ? Job.erasing(known.server())
                                : Job.erasing(known.server(), known.player()))
                        .toList());
    }

    /** The prefix keeps it from being an export's player key, which stands beside a name. */
    private static String hash(String place, String player) {
        return Ids.of("erased " + place + " " + player);
    }

    private void add(String hash) {
        insert(Ids.fresh() + " " + hash);
    }

    private void insert(String entry) {
        sql.update("INSERT INTO erasures (entry) VALUES (:entry)")
                .bind("entry", entry)
                .execute();
    }
}
