/** Importing and exporting bowling results. */
@NullMarked
package pipsandpins.commands.sheets;

import org.jspecify.annotations.NullMarked;
