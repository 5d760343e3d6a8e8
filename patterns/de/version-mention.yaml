language: de
about: The text mentions a version or a release.

terms:
  version:
    noun: [Version, "%version", "Versions%", Versionierung, Release, "Release%", Changelog]
    except: [Konversion, Inversion, Perversion, Subversion, Diversion, Extraversion, Introversion]
  # v2; # stands for digits.
  numbered:
    noun: ["v#"]
    with: Case=Nom Number=Sing

match:
  - name: noun
    phrases: <version>
  - <numbered> [. <number>]
  - (v.|Ver.|Build) <number>

unless:
  an-account:
    lines: [noun]
    followed_by: der (Geschichte|Ereignisse|Wahrheit)
    because: Someone's version of events is no release.
