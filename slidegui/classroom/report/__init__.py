"""A comparison as tables, charts and files. Only `drawing` needs Qt."""
