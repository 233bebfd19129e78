"""Both programs of the bundle start here, and tell themselves apart by name."""

import sys
from pathlib import Path

if Path(sys.argv[0]).stem == "slidegui-cli":
    from slidegui.cli.main import main
else:
    from slidegui.__main__ import main

sys.exit(main())
