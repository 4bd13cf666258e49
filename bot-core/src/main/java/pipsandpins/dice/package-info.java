/** Dice, and where their faces come from. */
@NullMarked
package pipsandpins.dice;

import org.jspecify.annotations.NullMarked;
