"""Checks generated challenges a second time, from the shown text alone."""
