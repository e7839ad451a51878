"""The error that a request gets in place of its verdicts."""

from collections.abc import Mapping

STOPPED = 503, "stopped", "The server was stopped before it could answer."


class HttpError(Exception):
    def __init__(self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.headers = status, code, headers
        kind = "server_error" if status >= 500 else "invalid_request_error"
        # OpenAI's form, which its clients turn into their own exceptions.
        self.body = {"error": {"message": message, "type": kind, "code": code, "param": None}}
