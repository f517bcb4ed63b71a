"""`make bench`, or `make bench ONLY="corpus filter"`. Prints a Markdown table."""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    print("| What | Time | Peak memory | Result |\n|---|---|---|---|", flush=True)
    for name in sys.argv[1:] or ["corpus", "filter", "grammar", "search", "workflow"]:
        with tempfile.TemporaryDirectory() as scratch:
            import_module(f"benchmarks.time_{name}").run(Path(scratch))
