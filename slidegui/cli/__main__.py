from slidegui.cli.main import main

raise SystemExit(main())
