package pipsandpins;

import java.util.List;
import org.jdbi.v3.core.Jdbi;
import pipsandpins.store.Database;
import pipsandpins.store.Location;
import pipsandpins.text.Ids;

/** The server named by PIPS_TEST_POSTGRES. */
public final class Postgres {
    public static final String VARIABLE = "PIPS_TEST_POSTGRES";

    private static Location.Postgres reused;

    private Postgres() {}

    /** A schema of its own, with no tables yet. */
    public static Location.Postgres emptySchema() {
        String schema = "test_" + Ids.fresh();
        Jdbi.create(System.getenv(VARIABLE)).useHandle(handle -> handle.execute("CREATE SCHEMA " + schema));
        return new Location.Postgres(System.getenv(VARIABLE) + "&currentSchema=" + schema);
    }

    /** One schema for test after test, emptied each time, since migrating takes longer than most tests do. */
    public static Location.Postgres emptyTables() {
        if (reused == null) {
            reused = emptySchema();
            Database.open(reused).close();
        }
        Jdbi.create(reused.url()).useHandle(handle -> {
            List<String> tables = handle.select(
                            "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'flyway_schema_history'")
                    .mapTo(String.class)
                    .list();
            handle.execute("TRUNCATE " + String.join(", ", tables) + " RESTART IDENTITY");
        });
        return reused;
    }
}
