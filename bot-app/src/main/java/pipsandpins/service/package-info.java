/** The bot online: its platforms, its chores and its monitoring. */
@NullMarked
package pipsandpins.service;

import org.jspecify.annotations.NullMarked;
