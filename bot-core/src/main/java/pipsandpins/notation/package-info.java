/** Dice notation, such as {@code 4d6kh3+2}: reading it, rolling it, and its exact odds. docs/rolls.md has the grammar. */
@NullMarked
package pipsandpins.notation;

import org.jspecify.annotations.NullMarked;
