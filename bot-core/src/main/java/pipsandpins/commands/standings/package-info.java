/** Leaderboards and a player's statistics. */
@NullMarked
package pipsandpins.commands.standings;

import org.jspecify.annotations.NullMarked;
