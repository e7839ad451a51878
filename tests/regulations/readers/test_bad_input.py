"""Files and addresses that cannot be read get a message with the name, the cause and the fix."""

import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO

import pytest
from law_samples import KITE_ACT, KITE_ACT_HTML, docx_file, pdf_file, read_sample, summary

from mlbench.core import InputError
from mlbench.regulations import lines
from mlbench.regulations.readers import docx as from_docx
from mlbench.regulations.readers import fetching, markup
from mlbench.regulations.readers import pdf as from_pdf
from mlbench.regulations.reading import read_law


def archive(name, content):
    saved = BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, content)
    return saved.getvalue()


LAUGHS = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(12))
BAD_FILES = {
    "empty": (b" \n", "is empty"),
    "scan": (pdf_file([], [], scanned=True), "scan.*OCR"),
    "blank pdf": (pdf_file([]), "no text layer"),
    "locked pdf": (pdf_file(["Article 1"], locked=True), "encrypted.*password"),
    "cut pdf": (pdf_file(["Article 1"])[:200], "damaged PDF"),
    "cut docx": (docx_file("Article 1")[:2000], "damaged Word file"),
    "other archive": (archive("content.xml", "<a/>"), "not a Word file"),
    "old or locked word": (b"\xd0\xcf\x11\xe0" + bytes(100), "old Word file or an encrypted"),
    "picture": (b"\x89PNG\r\n", "picture.*OCR"),
    "program": (b"\x7fELF\x02\x01" + bytes(100), "unknown format.*PDF, HTML"),
    "damaged utf-8": ("§ 1 Höhe ".encode() + b"\xff m", "not UTF-8"),
    "unclosed links": ("# Act\n" + "[(" * 500_000, "Markdown marks"),
    "endless line": ("# Act\n" + "a:" * 500_000, "a line of more than"),
    "cut xml": (b"<?xml version='1.0'?><udhr><article>", "damaged XML.*line 1"),
    "deep xml": (b"<?xml version='1.0'?>" + b"<a>" * 300 + b"</a>" * 300, "256 elements deep"),
    "entity bomb": (f'<!DOCTYPE udhr [<!ENTITY e0 "ha">{LAUGHS}]><udhr>&e12;</udhr>', "entities"),
    "deep html": (b"<html>" + b"<div>" * 3000 + b"text", "2,048 elements deep"),
    "reversed arabic": ("ةداملا :ىلوألا\nنوكت ةرئاطلا ةيقرولا .ءارمح", "reverse order.*OCR"),
    "page without text": (b"<html><script>fill()</script></html>", "holds no text"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_named_with_its_fault(tmp_path, case):
    content, fault = BAD_FILES[case]
    with pytest.raises(InputError, match=f"bad-law.*{fault}"):
        read_sample(tmp_path, content, name="bad-law")


@pytest.mark.parametrize("name", ["missing.pdf", "."])
def test_a_path_that_is_no_file(tmp_path, name):
    with pytest.raises(InputError, match=r"Cannot read.*Check the path"):
        read_law(tmp_path / name, "en")


@pytest.mark.parametrize(
    ("module", "limit", "content", "message"),
    [
        (fetching, "MAX_BYTES", b"Article 1", "the limit is"),
        (lines, "MAX_CHARACTERS", b"Article 1", "more than 1 characters"),
        (lines, "MAX_LINES", b"<p>a</p><p>b</p>", "or 1 lines"),
        (from_pdf, "MAX_PAGES", pdf_file(["a"], ["b"]), "has 2 pages"),
        (from_docx, "MAX_UNPACKED_BYTES", archive("word/document.xml", "0" * 1000), "unpacks to more"),
        (markup, "MAX_ELEMENTS", docx_file("Article 1"), "more than 1 elements"),
        (markup, "MAX_ELEMENTS", b"<html><p><p>", "more than 1 elements"),
        (markup, "MAX_ELEMENTS", b"<udhr><a/></udhr>", "more than 1 elements"),
    ],
    ids=["bytes", "characters", "lines", "pages", "zip bomb", "word elements", "html elements", "xml elements"],
)
def test_limits_are_enforced(tmp_path, monkeypatch, module, limit, content, message):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(InputError, match=message):
        read_sample(tmp_path, content)


class Gazette(BaseHTTPRequestHandler):
    released = threading.Event()

    def do_GET(self):
        if self.path == "/silent":
            self.released.wait()
            return
        status = {"/moved": 302, "/loop": 302, "/gone": 404}.get(self.path, 200)
        self.send_response(status)
        self.send_header("Location", "/loop" if self.path == "/loop" else "/kites")
        self.end_headers()
        if status == 200 and self.path != "/empty":
            self.wfile.write(KITE_ACT_HTML.encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Gazette) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        Gazette.released.set()
        server.shutdown()


@pytest.fixture
def gazette(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return f"http://127.0.0.1:{server.server_port}"


@pytest.mark.parametrize(("path", "name"), [("/kite%20act.pdf?lang=en", "kite act"), ("/moved", "moved")])
def test_a_url_works_as_a_file_does(gazette, path, name):
    law = read_law(gazette + path, "en")
    assert (law.name, summary(law)) == (name, KITE_ACT)


@pytest.mark.parametrize(("path", "fault"), [("/gone", "404"), ("/loop", "redirects"), ("/empty", "is empty")])
def test_a_failed_download_is_named_with_its_fault(gazette, path, fault):
    with pytest.raises(InputError, match=f"{path}.*{fault}.*Check the address"):
        read_law(gazette + path, "en")


def test_a_download_stops_at_the_size_limit(gazette, monkeypatch):
    monkeypatch.setattr(fetching, "MAX_BYTES", 10)
    with pytest.raises(InputError, match="over the limit"):
        read_law(f"{gazette}/kites", "en")


def test_a_download_gives_up_on_a_silent_server(gazette, monkeypatch):
    monkeypatch.setattr(fetching, "TIMEOUT_SECONDS", 0.05)
    with pytest.raises(InputError, match="did not arrive"):
        read_law(f"{gazette}/silent", "en")
