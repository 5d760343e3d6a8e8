# Nouns, adjectives and names. A plural can move the written accent, so it is a stem and not a suffix.
changes:
  plural: |
    $ -> \g<0> if invariable
    $ -> s if loan
    [íú]$ -> \g<0>es | \g<0>s
    {Vowel}$ -> \g<0>s
    z$ -> ces
    # The stress on the last syllable is no longer written, unless it parts two vowels: versiones, but países.
    {Strong}h?[íú][ns]$ -> \g<0>es
    á([ns])$ -> a\1es
    é([ns])$ -> e\1es
    í([ns])$ -> i\1es
    ó([ns])$ -> o\1es
    ú([ns])$ -> u\1es
    # One syllable: meses, trenes. Longer words in an unstressed -s or -x do not change.
    ^{Consonant}*[iu]?{Vowel}[iu]?[nsx]$ -> \g<0>es
    [sx]$ -> \g<0>
    # The stress on the last syllable but one now has to be written: imágenes.
    a(?=[iu]?{Consonant}+u?[eo]n$)(.*) -> á\1es
    e(?=[iu]?{Consonant}+u?[eo]n$)(.*) -> é\1es
    i(?={Consonant}+u?[eo]n$)(.*) -> í\1es
    o(?={Consonant}+u?[eo]n$)(.*) -> ó\1es
    u(?={Consonant}+u?[eo]n$)(.*) -> ú\1es
    ({Vowel}[djlnry]|ch)$ -> \1es
    $ -> s
  feminine: |
    $ -> \g<0> unless two_genders
    [oe]$ -> a
    án$ -> ana
    és$ -> esa
    ín$ -> ina
    ón$ -> ona
    $ -> a

classes:
  noun:
    example: archivo
    # direcciones IP, copias de seguridad, correos electrónicos, bases de datos relacionales
    several_words:
      head: first
      not_head: ^((nuev|primer|segund|tercer|últim|próxim|buen|mal|alt|pequeñ)[oa]?|gran|mejor|doble|[A-Z0-9]{2,})$
      links: ^(de|del|a|al|en|con|para|por|sin|sobre|entre|contra)$
      agree: Number
      agree_past_links: yes
      # A modifier keeps its gender, so it needs only the plural that a noun has.
      agreeing:
        adjective: |
          ^gran$ -> grande
          ^(primer|tercer|buen|mal)$ -> \1o
        noun: ^[a-záéíóúüñ]+(o|(ic|iv|ad|id|os|ari|ori|rn|uev|im)a|al|ble|nte|il|ar)$|^(Nuev|Últim)[oa]$ -> \g<0>
      # palabras clave, or palabras claves
      maybe_agreeing:
        noun: ^[a-záéíóúüñ]{2,}[aeilrnz]$ -> \g<0>
    stems:
      plural: lemma plural
    words: |
      lemma Number=Sing
      plural Number=Plur
    any:
      # A word in -s after an unstressed vowel is taken for a plural; the singulars that end so are listed.
      shapes: |
        &{Vowel}
        &(d|j|l|n|r|y|z|b|c|f|g|k|m|p|t|x) plural=none
        &(á|é|í|ó|ú)s plural=none
        &(sis|tis) invariable
      listed: mes gas dios tos lunes martes miércoles jueves viernes virus campus estatus cumpleaños paraguas
  adjective:
    example: correcto
    infer:
      gender: |
        (^(mej|pe|may|men)|eri)or$ -> +one_gender
        (o|or|án|és|ín|ón)$ -> +two_genders
        $ -> +one_gender
    stems:
      plural: lemma plural
      feminine: lemma feminine
      feminine_plural: feminine plural
      shortened: none
    words: |
      lemma Gender=Masc Number=Sing
      shortened Gender=Masc Number=Sing
      plural Gender=Masc Number=Plur
      feminine Gender=Fem Number=Sing
      feminine_plural Gender=Fem Number=Plur
  name:
    example: Madrid
    keeps_case: yes
    words: |
      lemma
    any:
      shapes: "@"

lexicon:
  noun:
    moving_stress: |
      carácter: plural=caracteres
      espécimen: plural=especímenes
      régimen: plural=regímenes
      hipérbaton: plural=hipérbatos
    loans: |
      email, e-mail, mail, fan, pin, plugin, login, token, router, banner, hacker, driver, tráiler, máster: loan
      póster, blíster, chándal, gay, display, spray, hall, gurú, menú, champú, vermú, interviú: loan
      club: plural=+clubes
      álbum: plural=álbumes
      clúster: plural=+clústers
      píxel: plural=+píxels
      escáner: plural=+escáners
      jersey: plural=jerséis
      espray: plural=espráis
      no: plural=noes
      yo: plural=+yoes
      test: plural=+test
      web: plural=+web
  adjective: |
    cortés, descortés, marrón, afín, multicolor: one_gender
    español, andaluz, mongol: two_genders
    gratis: invariable
    bueno: shortened=buen
    malo: shortened=mal
    primero: shortened=primer
    tercero: shortened=tercer
    alguno: shortened=algún
    ninguno: shortened=ningún
    grande: shortened=gran feminine=+gran feminine_plural=grandes
