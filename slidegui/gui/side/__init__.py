"""The side panel: the verdict, the choice of search, and the result."""
