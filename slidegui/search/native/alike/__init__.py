"""Proofs for goals that many arrangements reach: tables on classes of tiles, and IDA* on them."""
