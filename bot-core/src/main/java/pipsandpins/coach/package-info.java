/** How well a player chose in a solved game, apart from their luck. */
@NullMarked
package pipsandpins.coach;

import org.jspecify.annotations.NullMarked;
