/** Scoring a game, running a live lane, and correcting the book. */
@NullMarked
package pipsandpins.bowling.bot;

import org.jspecify.annotations.NullMarked;
