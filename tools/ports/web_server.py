#!/usr/bin/python3
"""Serve a folder to this machine alone, until Ctrl+C.

Usage: web_server.py FOLDER PORT"""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


def serve(folder: str, port: int) -> None:
    """Exit with a message if the port cannot be had."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot serve on port {port}: {error}. Choose another: ./play --web PORT")
    print(f"Open http://localhost:{server.server_port}/ in a browser. Ctrl+C stops serving.",
          flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        server.server_close()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    serve(sys.argv[1], int(sys.argv[2]))
