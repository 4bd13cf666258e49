/** Yatzy by the Scandinavian rules, and its exact solution for the highest expected score. */
@NullMarked
package pipsandpins.yatzy;

import org.jspecify.annotations.NullMarked;
