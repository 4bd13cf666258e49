package pipsandpins;

import org.jdbi.v3.core.Jdbi;
import pipsandpins.commands.Ids;
import pipsandpins.store.Location;

/** The server named by PIPS_TEST_POSTGRES. */
public final class Postgres {
    public static final String VARIABLE = "PIPS_TEST_POSTGRES";

    private Postgres() {}

    public static Location.Postgres emptySchema() {
        String schema = "test_" + Ids.fresh();
        Jdbi.create(System.getenv(VARIABLE)).useHandle(handle -> handle.execute("CREATE SCHEMA " + schema));
        return new Location.Postgres(System.getenv(VARIABLE) + "&currentSchema=" + schema);
    }
}
