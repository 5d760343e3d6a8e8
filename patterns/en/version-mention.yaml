language: en
about: The text mentions a version or a release.

terms:
  version:
    noun: [version, versioning, changelog]
  release:
    noun: [release]
  released:
    verb: [release]
    with: Tense=Past
  # v2; # stands for digits.
  numbered:
    noun: ["v#"]
    with: Number=Sing Case=Nom

match:
  - <version>
  - name: release
    phrases: <release>
  - <released>
  - <numbered> [. <number>]
  - (v.|ver.|ver) <number>
  - build <number> <clause-end>

unless:
  not-a-product:
    lines: [release]
    preceded_by: [press, news]
    because: A press release has no version.
  letting-go:
    lines: [release]
    followed_by: [the, a, an, it, them, your, my, heat, energy, oxygen]
    because: With an object, release mostly means to let go.
