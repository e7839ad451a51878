"""The reader of policies that are written as text, Markdown or a table. Start with `reading.py`.

`layout/` turns a file into an outline, `roles/` turns that into statements, and `assembly.py` turns those into a
policy's fields. `examples/` reads the labelled texts among them, and all ask `words/` what a wording means.
"""
