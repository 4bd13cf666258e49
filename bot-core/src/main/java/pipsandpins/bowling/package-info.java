/** Ten-pin bowling: scoring, notation, a shared lane and statistics. */
@NullMarked
package pipsandpins.bowling;

import org.jspecify.annotations.NullMarked;
