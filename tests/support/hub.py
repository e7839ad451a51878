"""As much of the Hugging Face Hub as its real client needs to upload and download, on loopback."""

import base64
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

import yaml

TOKEN, USER = "hf_good", "someone"
_API = re.compile(r"/api/(model|dataset)s/([^/]+/[^/]+)/?([a-z-]*)/?[^/]*/?(.*)")
_FILES = re.compile(r"/(?:(dataset)s/)?([^/]+/[^/]+?)(?:\.git/info/lfs/objects/batch|/resolve/[^/]+/(.+))")


def card_errors(card):
    """Two of the Hub's rules for a header, as its own refusals state them, with a few of its licences."""
    header = yaml.safe_load(card.split("---\n")[1])
    datasets = [result["dataset"]["type"] for model in header.get("model-index", ()) for result in model["results"]]
    unfit = [name for name in datasets if not re.fullmatch(r"(?:[\w-]+/)?[\w.-]+", name, re.ASCII)]
    errors = [f'"dataset.type" with value "{name}" fails to match the required pattern' for name in unfit]
    licenses = ["apache-2.0", "mit", "cc-by-4.0", "cc-by-nc-sa-4.0", "gpl-3.0", "openrail++", "other"]
    return errors if header.get("license", "mit") in licenses else [*errors, f'"license" must be one of {licenses}']


@dataclass
class Repository:
    private: bool
    files: dict = field(default_factory=dict)
    commits: int = 0

    @property
    def sha(self):
        return f"{self.commits:040x}"


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories, self.blobs, self.received = {}, {}, []
        self.blobs_until_failure = None
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def answer(self, path, query, body, token):
        if path.startswith("/blobs/"):
            return self._store(path.removeprefix("/blobs/"), body)
        if token != f"Bearer {TOKEN}":
            return 401, {"error": "Invalid credentials in Authorization header"}
        if path == "/api/whoami-v2":
            return 200, {"name": USER}
        if path == "/api/validate-yaml":
            errors = card_errors(json.loads(body)["content"])
            return 400 if errors else 200, {"errors": [{"message": message} for message in errors]}
        if path == "/api/repos/create":
            asked = json.loads(body)
            key = asked.get("type") or "model", f"{asked['organization']}/{asked['name']}"
            status = 409 if key in self.repositories else 200
            self.repositories.setdefault(key, Repository(asked["visibility"] == "private"))
            return status, {"url": f"{self.url}/{key[1]}"}
        found = _API.fullmatch(path) or _FILES.fullmatch(path)
        if not found or not (repository := self.repositories.get((found[1] or "model", found[2]))):
            return 404, {"error": "Repository not found"}
        if found.re is _API:
            return 200, self._api(repository, found[2], found[3], found[4], query, body)
        if found[3]:
            return (
                (200, repository.files[found[3]], repository)
                if found[3] in repository.files
                else (404, b"", repository)
            )
        upload = lambda blob: {"actions": {"upload": {"href": f"{self.url}/blobs/{blob['oid']}"}}}  # noqa: E731
        return 200, {
            "objects": [one | ({} if one["oid"] in self.blobs else upload(one)) for one in json.loads(body)["objects"]]
        }

    def _store(self, digest, body):
        if self.blobs_until_failure is not None and len(self.blobs) >= self.blobs_until_failure:
            return 400, {"error": "The upload was cut off"}
        self.blobs[digest] = body
        self.received.append(digest)
        return 200, {}

    def _api(self, repository, name, action, under, query, body):
        if action == "preupload":
            files = [
                (one["path"], one["path"].endswith((".parquet", ".safetensors"))) for one in json.loads(body)["files"]
            ]
            modes = [{"path": path, "uploadMode": "lfs" if large else "regular"} for path, large in files]
            return {"files": [mode | {"shouldIgnore": False} for mode in modes]}
        if action == "commit":
            return self._commit(repository, name, map(json.loads, body.splitlines()))
        if action == "settings":
            repository.private = json.loads(body)["visibility"] == "private"
            return {}
        if action in ("tree", "paths-info"):
            folders = {path[: slash.start()] for path in repository.files for slash in re.finditer("/", path)}
            entries = [{"type": "directory", "path": path, "oid": "0"} for path in folders]
            entries += [
                {"type": "file", "path": path, "oid": "0", "size": len(data)} for path, data in repository.files.items()
            ]
            if action == "paths-info":
                return [one for one in entries if one["path"] in parse_qs(body.decode())["paths"]]
            inside = [one for one in entries if one["path"].startswith(f"{under}/".lstrip("/"))]
            is_deep = query.get("recursive", ["false"])[0].lower() == "true"
            return [one for one in inside if is_deep or one["path"].rpartition("/")[0] == under]
        siblings = [{"rfilename": path} for path in repository.files]
        return {"id": name, "sha": repository.sha, "private": repository.private, "siblings": siblings}

    def _commit(self, repository, name, lines):
        for key, value in ((line["key"], line["value"]) for line in lines):
            if key == "file":
                repository.files[value["path"]] = base64.b64decode(value["content"])
            elif key == "lfsFile":
                repository.files[value["path"]] = self.blobs[value["oid"]]
            elif key == "deletedFile":
                del repository.files[value["path"]]
        repository.commits += 1
        return {"commitUrl": f"{self.url}/{name}/commit/{repository.sha}", "commitOid": repository.sha}


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        address, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        asked = unquote(address.path), parse_qs(address.query), body, self.headers.get("Authorization")
        status, content, *repository = self.server.answer(*asked)
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        if repository:
            self.send_header("X-Repo-Commit", repository[0].sha)
            self.send_header(
                *(("ETag", hashlib.sha1(content).hexdigest()) if status == 200 else ("X-Error-Code", "EntryNotFound"))
            )
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else content)

    do_GET = do_HEAD = do_POST = do_PUT = respond

    def log_message(self, *_):
        pass
