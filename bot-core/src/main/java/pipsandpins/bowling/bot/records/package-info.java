/** Recorded games, and what is counted from them. */
@NullMarked
package pipsandpins.bowling.bot.records;

import org.jspecify.annotations.NullMarked;
