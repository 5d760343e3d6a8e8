"""Arguments: guard, language or `-`, texts. Prints the seconds to the first answer and for each later text.

The matcher remembers words, so it is warmed on other texts, and sees each timed one only once.
"""

import json
import sys
import time
from pathlib import Path

name, language = sys.argv[1], None if sys.argv[2] == "-" else sys.argv[2]
texts = json.loads(Path(sys.argv[3]).read_text(encoding="utf-8"))
start = time.process_time()
guard = __import__("guards").GUARDS[name]
guard.find(texts[0], language)
first = time.process_time() - start
for text in json.loads(Path(sys.argv[3]).with_suffix(".earlier").read_text(encoding="utf-8")):
    guard.find(text, language)
start = time.process_time()
for text in texts[1:]:
    guard.find(text, language)
print(first, (time.process_time() - start) / len(texts[1:]))
