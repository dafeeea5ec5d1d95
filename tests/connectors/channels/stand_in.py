"""A chat service's API on loopback: it records calls, and fails or stalls when told to."""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN_PATH = "/tenant_access_token/internal"


@dataclass
class Received:
    path: str
    headers: dict
    content: bytes

    @property
    def json(self):
        return json.loads(self.content)


class StandIn:
    def __init__(self):
        self.calls = []  # those it accepted
        self.attempts = []
        self.failures = []  # (status, body, headers) for the next calls
        self.tokens_issued = 0
        self.open = threading.Event()
        self.open.set()
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                content = self.rfile.read(int(self.headers["Content-Length"]))
                headers = {name.lower(): value for name, value in self.headers.items()}
                status, body, extra = stand_in._take(Received(self.path, headers, content))
                self.send_response(status)
                for name, value in extra.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(json.dumps(body).encode())

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def _take(self, call):
        if call.path.endswith(TOKEN_PATH):
            self.tokens_issued += 1
            return 200, {"tenant_access_token": f"t-{self.tokens_issued}", "expire": 7200}, {}
        self.attempts.append(call)
        self.open.wait()
        if self.failures:
            return self.failures.pop(0)
        self.calls.append(call)
        return 200, {"ok": True}, {}

    def reset(self):
        self.calls, self.attempts, self.failures = [], [], []
        self.open.set()

    def stop(self):
        self.open.set()
        self._server.shutdown()
        self._server.server_close()
