import sys

from romme_core.cli import main

sys.exit(main())
