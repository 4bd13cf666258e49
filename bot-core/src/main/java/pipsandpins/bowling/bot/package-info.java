/** Scoring a game, running a live lane, and correcting stored results. */
@NullMarked
package pipsandpins.bowling.bot;

import org.jspecify.annotations.NullMarked;
