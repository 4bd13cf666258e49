/** The operator's settings, from a file and the environment, and the log that must never show their secrets. */
@NullMarked
package pipsandpins.config;

import org.jspecify.annotations.NullMarked;
