/** Leaderboards, statistics and the recap of every feature. */
@NullMarked
package pipsandpins.standings;

import org.jspecify.annotations.NullMarked;
