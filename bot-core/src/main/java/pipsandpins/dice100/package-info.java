/** Dice100, with Pig and Pick as variants: rules, exact odds and computer play. */
@NullMarked
package pipsandpins.dice100;

import org.jspecify.annotations.NullMarked;
