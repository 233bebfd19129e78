"""What a course asks for: comparisons, reports, traces, exercises and marking."""
