# yaml-language-server: $schema=../patterns/.schemas/manifest.json
# Real text for `morphrex check`, by reference. Each corpus goes to the patterns of its language.
format: 1
corpora:
#  replies:
#    language: CODE
#    path: ../logs/replies-*.jsonl    # from this folder
#    licence: proprietary
#    credit: who wrote or gathered it
