language: en
about: The text mentions a version or a release.

terms:
  version:
    noun: [version, release, changelog]
  released:
    verb: [release]
    with: Tense=Past

match:
  - name: noun
    phrases: <version>
  - <released>
  - (v.|ver.|ver|build) <number>

unless:
  not-a-product:
    lines: [noun]
    preceded_by: [press, news, to, please]
    because: A press release has no version, and after "to" or "please" release is a verb.
