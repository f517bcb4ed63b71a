"""Tables → figures. verblearn/contents lists them.

Each has a file with a function `draw`. The file's docstring is the figure's title and caption.
"""

from verblearn.lazy import import_when_used

__getattr__ = import_when_used(__name__)
