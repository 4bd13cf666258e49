/** The rules of the daily round. */
@NullMarked
package pipsandpins.daily;

import org.jspecify.annotations.NullMarked;
