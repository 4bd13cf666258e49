/** What all dice games share: seats, turn order, missed turns and results. */
@NullMarked
package pipsandpins.table;

import org.jspecify.annotations.NullMarked;
