/** Scoring a game, running a live lane, and correcting the book. */
@NullMarked
package pipsandpins.commands.bowling;

import org.jspecify.annotations.NullMarked;
