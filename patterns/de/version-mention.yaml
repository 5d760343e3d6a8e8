language: de
about: The text mentions a version or a release.

terms:
  version:
    noun: [Version, "%version", Release, Changelog, Versionsnummer, Versionshinweis, Versionsverlauf, Versionsstand]
    except_forms: [Konversion, Konversionen, Inversion, Inversionen, Perversion, Subversion]

match:
  - name: noun
    phrases: <version>
  - (v.|Ver.|Build) <number>

unless:
  an-account:
    lines: [noun]
    followed_by: der (Geschichte|Ereignisse|Wahrheit)
    because: Someone's version of events is no release.
