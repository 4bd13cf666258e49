/** Dice, where their faces come from, and free-roll notation. */
@NullMarked
package pipsandpins.dice;

import org.jspecify.annotations.NullMarked;
