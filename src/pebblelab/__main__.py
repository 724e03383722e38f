"""`python -m pebblelab`."""

from pebblelab.cli.main import main

if __name__ == "__main__":
    main()
