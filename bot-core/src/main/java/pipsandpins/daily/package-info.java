/** Dice100's form of the daily round: ten turns with two dice. {@code dice100.bot} uses it, and {@code daily.bot} does not. */
@NullMarked
package pipsandpins.daily;

import org.jspecify.annotations.NullMarked;
