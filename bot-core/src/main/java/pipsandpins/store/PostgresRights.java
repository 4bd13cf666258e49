package pipsandpins.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * What a PostgreSQL server lets this user do. Without asking, each lack would show only in the middle of a game.
 *
 * @param closed a table that the user may not both read and write, or empty
 * @param others a table that someone else owns, or empty
 */
record PostgresRights(
        String encoding, boolean readOnly, boolean hasSchema, boolean mayCreate, String closed, String others) {
    private static final String QUERY = """
        WITH own AS (SELECT c.* FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
            WHERE nspname = current_schema() AND relkind = 'r')
        SELECT current_setting('server_encoding') AS encoding,
            CAST(current_setting('transaction_read_only') AS BOOLEAN) AS read_only,
            current_schema() IS NOT NULL AS has_schema,
            COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE) AS may_create,
            (SELECT COALESCE(MIN(CAST(relname AS TEXT)), '')
                FROM own, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) needed
                WHERE NOT has_table_privilege(oid, needed)) AS closed,
            (SELECT COALESCE(MIN(CAST(relname AS TEXT)), '') FROM own
                WHERE NOT pg_has_role(relowner, 'USAGE')) AS others""";

    static PostgresRights of(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(QUERY)) {
            row.next();
            return new PostgresRights(
                    row.getString("encoding"),
                    row.getBoolean("read_only"),
                    row.getBoolean("has_schema"),
                    row.getBoolean("may_create"),
                    row.getString("closed"),
                    row.getString("others"));
        }
    }

    /** SQL_ASCII stores any bytes as they come, so every name fits it. */
    void requireToPlay(Location location) {
        require(
                encoding.equals("UTF8") || encoding.equals("SQL_ASCII"),
                location + " is encoded as " + encoding
                        + ", which cannot hold every name. Use a database made with createdb -E UTF8 -T template0.");
        require(
                !readOnly,
                location + " is read-only. Connect to the primary server, with default_transaction_read_only off.");
        require(
                hasSchema,
                location
                        + " has no schema that this user may use. GRANT USAGE, CREATE ON SCHEMA public TO the user, or mend currentSchema in the URL.");
        require(
                closed.isEmpty(),
                location + " does not let this user read and write the table " + closed
                        + ". Connect as the tables' owner, or GRANT ALL ON ALL TABLES IN SCHEMA public TO the user.");
    }

    void requireToMigrate(Location location) {
        require(
                mayCreate,
                location + " does not let this user create tables. GRANT CREATE ON SCHEMA public TO the user.");
        require(
                others.isEmpty(),
                location + " needs an upgrade, but the table " + others
                        + " is another user's. Start once as its owner.");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new StorageException(otherwise);
        }
    }
}
