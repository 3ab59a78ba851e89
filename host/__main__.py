import sys

from host.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
