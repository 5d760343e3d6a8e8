# The keys of corpora/manifest.yaml, as JSON Schema. manifest.py takes the known and the required keys from here.
manifest:
  title: morphrex corpus manifest
  description: A workspace's real corpora, by reference.
  type: object
  additionalProperties: false
  properties:
    format: {$ref: "#/definitions/format"}
    corpora:
      description: The corpora, by name. Each goes to the patterns of its language.
      type: [object, "null"]
      additionalProperties: {$ref: "#/definitions/corpus"}
corpus:
  type: object
  required: [language, path, licence, credit]
  additionalProperties: false
  properties:
    language: {$ref: "#/definitions/language"}
    path:
      description: A file, folder or glob, or a list of them, relative to the manifest.
      allOf: [$ref: "#/definitions/texts"]
    package: {description: The import name of an installed Python package; the path then starts there., type: string}
    licence: {description: The terms under which the text may be used., type: string}
    credit: {description: Who wrote or gathered the text., type: string}
    optional:
      description: Whether the corpus may be absent. Otherwise its absence makes a check BLIND.
      enum: [true, false, "true", "false", "yes", "no"]
      default: false
    if_absent: {description: What to tell someone who lacks the corpus., type: string}
    format:
      description: The format of the files, where their suffix does not tell it.
      type: string
      examples: [txt, jsonl, json, csv, tsv, conllu, po, strings, xcstrings, xliff, xml]
    markdown:
      description: Whether the texts are Markdown, whose code, quotes and unticked tasks are not searched.
      enum: [true, false, "true", "false", "yes", "no"]
      default: false
    field: {description: The JSON field or the column that holds the text., type: string, default: text}
    role:
      description: The roles whose texts are read from a chat log.
      allOf: [$ref: "#/definitions/texts"]
      default: assistant
    exclude:
      description: Globs for the files and folders to leave out, such as "*.png".
      allOf: [$ref: "#/definitions/texts"]
