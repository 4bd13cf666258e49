/** Compares what a file holds with the reports that are stored. */
@NullMarked
package pipsandpins.sheet.merge;

import org.jspecify.annotations.NullMarked;
