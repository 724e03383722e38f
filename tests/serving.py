"""A real server in a process of its own."""

import re
import signal
import subprocess
import sys


class Server:
    def __init__(self, data_dir, *flags, port=0, env=None):
        command = [sys.executable, "-m", "pebblelab", "serve", "--no-browser", *flags]
        command += ["--port", str(port), "--data-dir", str(data_dir)]
        self.data_dir = data_dir
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env)
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert address, "The server did not start."
        self.url, self.port = address[0], int(address[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        """Press Ctrl-C, and return the exit status."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
            try:
                self.process.communicate(timeout=30)
            except subprocess.TimeoutExpired:
                self.kill()
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.stop()
