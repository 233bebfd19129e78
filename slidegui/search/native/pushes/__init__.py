"""The fewest pushes: tables and an IDA* that prove them, and a beam for larger boards."""
