"""Runs a command in a pseudo-terminal, which Node cannot open by itself."""
import os
import pty
import sys

sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))
