language: en
about: The text mentions a version or a release.

terms:
  version:
    noun: [version, release, changelog]
  released:
    verb: [release]
    with: Tense=Past
  # v2; # stands for digits.
  numbered:
    noun: ["v#"]
    with: Number=Sing Case=Nom

match:
  - name: noun
    phrases: <version>
  - <released>
  - <numbered> [. <number>]
  - (v.|ver.|ver|build) <number>

unless:
  not-a-product:
    lines: [noun]
    preceded_by: [press, news, to, please]
    because: A press release has no version, and after "to" or "please" release is a verb.
