"""One request to a server of the tests' own, as its page would send it."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit


def ask(address, path, body=None, **headers):
    parts = urlsplit(address)
    sent = {"Origin": f"http://{parts.netloc}", **headers}
    connection = HTTPConnection(parts.netloc)
    try:
        connection.request(
            "GET" if body is None else "POST",
            path if path.startswith("/") else parts.path + path,
            None if body is None else json.dumps(body),
            {name: value for name, value in sent.items() if value is not None},
        )
        answer = connection.getresponse()
        return answer.status, answer.read().decode()
    finally:
        connection.close()
