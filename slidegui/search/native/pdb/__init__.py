"""Additive pattern tables: how tiles are grouped, and how tables are built, kept and read."""
