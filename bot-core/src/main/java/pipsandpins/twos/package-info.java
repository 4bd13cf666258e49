/** Twos &amp; Fives. */
@NullMarked
package pipsandpins.twos;

import org.jspecify.annotations.NullMarked;
