/** What a table looks like. */
@NullMarked
package pipsandpins.table.bot.board;

import org.jspecify.annotations.NullMarked;
