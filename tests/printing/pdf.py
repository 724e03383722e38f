"""Reading documents back."""

import io
from functools import cache

from pypdf import PdfReader

from pebblelab.printing.documents import render
from pebblelab.printing.order import read_order

TITLE = "Łódź #1 <b>$x$"


def texts_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def printed(document, game=None, settings=None, **options):
    """The text of each page."""
    return texts_of(render(read_order(document, game, settings, **options)))


@cache
def whole(document):
    """A document on all the activities, on the shorter paper and with a title to crowd it."""
    return render(read_order(document, paper="letter", title=TITLE))
