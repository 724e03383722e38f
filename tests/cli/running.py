import subprocess
import sys

COMMAND = [sys.executable, "-m", "pebblelab"]


def run(*arguments, typed=""):
    """Run the real command. Whatever happens, the user must never see a traceback."""
    data = typed if isinstance(typed, bytes) else typed.encode()
    done = subprocess.run([*COMMAND, *map(str, arguments)], input=data, capture_output=True)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done
