format: 1
corpora:
  replies:
    language: en
    path: real/replies.jsonl
    licence: MIT
    credit: model-written
  notes:
    language: eo
    path: [real/*.txt, real/notes.csv]
    licence: MIT
    credit: model-written
  catalogue:
    language: en
    package: not_installed
    path: locale/*.po
    optional: true
    if_absent: install it
    licence: MIT
    credit: nobody
