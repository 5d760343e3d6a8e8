language: pt
about: The text mentions a version or a release.
spelling: [ascii]

terms:
  version:
    noun: [versão, release]
  # A lançamento is also a throw or an entry in a ledger, so it needs a neighbour that tells.
  release:
    noun: [lançamento]

match:
  - <version>
  - (último|novo|próximo|notas (de|do)) <release>

unless:
  account-of-events:
    followed_by: [dos (fatos|factos|acontecimentos)]
    because: A versão dos fatos is somebody's story.
