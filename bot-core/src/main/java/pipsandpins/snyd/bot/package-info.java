/** Snyd at the table. */
@NullMarked
package pipsandpins.snyd.bot;

import org.jspecify.annotations.NullMarked;
