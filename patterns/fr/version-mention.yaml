language: fr
about: The text mentions a version or a release.
spelling: [ascii]

terms:
  version:
    noun: [version, préversion, release, mouture]

match:
  - <version>
  - (notes de (publication|mise à jour)|journal des modifications)

unless:
  account-of-events:
    followed_by: [des faits, des événements, originale sous-titrée]
    because: Sa version des faits is somebody's story.
