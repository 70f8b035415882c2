"""A client of the JSON API that checks the status of each reply."""

import json
import sqlite3
from contextlib import closing

import httpx


class Client:
    def __init__(self, server):
        self.server = server
        self.http = httpx.Client(base_url=f"{server.url}/api/", timeout=120, trust_env=False)

    def post(self, path, status=200, token=None, **body):
        return self._checked(self.http.post(path, json=body, headers=_bearer(token)), status)

    def get(self, path, status=200, token=None, **query):
        return self._checked(self.http.get(path, params=query, headers=_bearer(token)), status)

    def open(self, **terms):
        return self.post("matches", 201, **terms)

    def join(self, match, name, status=201):
        return self.post(f"matches/{match['id']}/seats", status, name=name)

    def move(self, seat, kind, code="", status=200, **more):
        path = f"matches/{seat['id']}/moves"
        return self.post(path, status, seat["token"], kind=kind, code=code, **more)

    def look(self, seat, **query):
        return self.get(f"matches/{seat['id']}", token=seat["token"], **query)

    def secret(self, seat):
        """From the server's own file, which no browser can read."""
        with closing(sqlite3.connect(self.server.database)) as connection:
            query = "SELECT state FROM matches WHERE id = ?"
            state = json.loads(connection.execute(query, [seat["id"]]).fetchone()[0])
        return state["rounds"][-1][seat["you"]]["secret"]

    def _checked(self, response, status):
        assert response.status_code == status, response.text
        return response.json()


def _bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}
