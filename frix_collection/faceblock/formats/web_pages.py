"""A saved web page. It is rewritten as the text form, so that there is one reader of levels."""

import re
from html.parser import HTMLParser

from frix_collection.core.work import Work

from .decoding import pieces, tidy
from .limits import PackError

_KEEP_LINES = ("pre", "textarea", "xmp")
_UNSEEN = ("script", "style")
_LINES = ("div", "tr", "li", "dd", "dt")
_PARAGRAPHS = (*_KEEP_LINES, "p", "title", "table", "td", "hr", *(f"h{n}" for n in range(1, 7)))


def as_text(page: str, /) -> Work[str]:
    # Where floor is written `&nbsp;`, plain spaces before a row only lay out the page's source.
    transcript = _Transcript(is_indented=bool(re.search(r"#&(nbsp|#160|#xa0);", page, re.I)))
    try:
        # The last tag brings out any text that the parser still holds.
        for piece in pieces(page + "<p>"):
            yield
            transcript.feed(piece)
    except AssertionError as error:  # How the parser reports a `<![` that it does not know.
        raise PackError("the web page is damaged") from error
    return tidy("\n".join(transcript.lines))


class _Transcript(HTMLParser):
    def __init__(self, is_indented: bool) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._is_indented = is_indented
        self._text: list[str] = []
        self._inside = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "br":
            if not self._end_lines():
                self.lines.append("")
        elif not self._inside:
            self._break_at(tag)
            if tag in (*_KEEP_LINES, *_UNSEEN):
                self._inside = tag
            elif tag == "title":
                self._text.append("Collection: ")

    def handle_endtag(self, tag: str) -> None:
        if self._inside in ("", tag):
            self._break_at(tag)
            self._inside = ""

    def handle_data(self, data: str) -> None:
        if self._inside not in _UNSEEN:
            self._text.append(data)

    def _break_at(self, tag: str) -> None:
        if tag in _LINES or tag in _PARAGRAPHS:
            self._end_lines()
        if tag in _PARAGRAPHS:
            self.lines.append("")

    def _end_lines(self) -> bool:
        """Add the text so far as lines, and say whether there were any."""
        lines = "".join(self._text).rstrip().split("\n")
        self._text.clear()
        if not lines[0].strip():
            del lines[0]
        if not self._inside:
            lines = [line.lstrip(" \t") if self._is_indented else line for line in lines]
        self.lines += lines
        return bool(lines)
