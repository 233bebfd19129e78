"""IDA*, which proves an answer shortest."""
