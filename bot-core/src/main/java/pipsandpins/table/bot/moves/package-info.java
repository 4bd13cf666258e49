/** Finds a caller's table, makes their move and saves it. */
@NullMarked
package pipsandpins.table.bot.moves;

import org.jspecify.annotations.NullMarked;
