import sys

from host.cli.main import run

if __name__ == "__main__":
    sys.exit(run())
