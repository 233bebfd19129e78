"""Long work: how it reports, how it is cancelled, and the child process that runs it."""
