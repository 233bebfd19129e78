"""slidegui-cli. Nothing here imports Qt until a report has to be drawn."""
