/** SQL and migrations. One set of queries serves SQLite and PostgreSQL. */
@NullMarked
package pipsandpins.store;

import org.jspecify.annotations.NullMarked;
