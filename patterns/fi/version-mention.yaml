language: fi
about: The text mentions a version or a release.

terms:
  version:
    noun: [versio, "%versio", versionumero, versiotieto, versiohistoria, versiopäivitys, julkaisutieto, julkaisutiedote,
           muutosloki]
    except: [konversio, inversio, perversio]
    without: Clitic=Han,Pa

match:
  - name: noun
    phrases: <version>
  # Alone, julkaisu is any publication.
  - (v.|ver.|julkaisu|build) <number>
  - (uusin|vakaa|seuraava) julkaisu

unless:
  an-account:
    lines: [noun]
    followed_by: (tapahtumista|tarinasta|totuudesta)
    because: Someone's version of events is no release.
