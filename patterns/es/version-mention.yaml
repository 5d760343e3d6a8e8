language: es
about: The text mentions a version or a release.
spelling: [ascii]

terms:
  version:
    noun: [versión]
  # A lanzamiento is also a throw or a rocket's launch, so it needs a neighbour that tells.
  release:
    noun: [lanzamiento]

match:
  - <version>
  - (último|nuevo|próximo|notas de|notas del) <release>

unless:
  account-of-events:
    followed_by: ["de los hechos", "original subtitulada"]
    because: Su versión de los hechos is somebody's story.
