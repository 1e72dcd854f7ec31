"""Holds the jar with the accurate models of `arpent`, and their native libraries. There is nothing to call."""
