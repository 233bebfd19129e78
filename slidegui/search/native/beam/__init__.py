"""Beam searches, which shorten an answer and prove nothing."""
