/** What a dice game gives the table, and what the table lends it to draw its board with. */
@NullMarked
package pipsandpins.table.bot.game;

import org.jspecify.annotations.NullMarked;
