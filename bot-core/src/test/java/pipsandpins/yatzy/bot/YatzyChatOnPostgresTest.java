package pipsandpins.yatzy.bot;

import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import pipsandpins.Postgres;
import pipsandpins.store.Location;

@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
class YatzyChatOnPostgresTest extends YatzyChatTest {
    @Override
    protected Location emptyDatabase() {
        return Postgres.emptyTables();
    }
}
