"""Self-contained HTML, in which a user's text stays text."""

from collections.abc import Iterable, Sequence
from html import escape

from chinawar.pictures.picture import Picture
from chinawar.pictures.text_table import TextTable

_STYLE = """
body { font: 15px/1.35 Helvetica, Arial, sans-serif; color: #111; background: #fff }
h1 { font-size: 1.6em; margin: .3em 0 0 }
h2 { font-size: 1.05em; margin: .8em 0 .2em }
p { margin: .2em 0 }
table { border-collapse: collapse }
th, td { border: 1px solid #999; padding: .1em .4em; text-align: left; vertical-align: top }
th { background: #eee }
"""


def plain_text(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def html_text(text: str) -> str:
    return escape(plain_text(text))


def html_page(title: str, subtitle: str, sections: Iterable[str], style: str = "") -> str:
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width">',
            f"<title>{html_text(title)}</title>\n<style>{_STYLE}{style}</style>\n</head>\n<body>",
            f"<h1>{html_text(title)}</h1>\n<p>{html_text(subtitle)}</p>\n<main>",
            *sections,
            "</main>\n</body>\n</html>\n",
        ]
    )


def html_picture(picture: Picture, css_class: str = "") -> str:
    if isinstance(picture, TextTable):
        rows = [_row("th", picture.headings), *(_row("td", row) for row in picture.body)]
        title = f"<h2>{html_text(picture.title)}</h2>" if picture.title else ""
        inside = f"{title}<table>\n{''.join(rows)}</table>"
    else:
        inside = "<pre>" + "\n".join(map(html_text, picture.lines(80))) + "</pre>"
    return f'<section class="{css_class}">{inside}</section>'


def _row(tag: str, cells: Sequence[str]) -> str:
    inside = "".join(f"<{tag}>{html_text(cell)}</{tag}>" for cell in cells)
    return f"<tr>{inside}</tr>\n" if cells else ""
