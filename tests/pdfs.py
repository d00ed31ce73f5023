"""Reading a PDF's text. pypdf can too, but takes seconds over a page with many stamps."""

from pypdfium2 import PdfDocument


def page_texts(path):
    """The words of each page, with one space between them."""
    with PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]
