# Adjectives and numerals decline as nouns do. Each type is named by its usual model word.
flags:
  valo: valon, valoa, valoja. Also nalle, with its e.
  valtio: valtion, valtiota, valtioita.
  risti: ristin, ristiä, ristejä. Also loans that end in a consonant (modeemi, blog).
  ovi: oven, ovea, ovia.
  kieli: kielen, kieltä, kieliä.
  käsi: käden, kättä, käsiä.
  kala: kalan, kalaa, kaloja.
  koira: koiran, koiraa, koiria.
  kulkija: kulkijan, kulkijaa, kulkijoita.
  omena: omenan, omenaa, omenia or omenoita or omenoja.
  korkea: korkean, korkeaa or korkeata, korkeita.
  vanhempi: vanhemman, vanhempaa, vanhempia.
  maa: maan, maata, maahan, maita. Also suo, soita.
  vapaa: vapaan, vapaata, vapaaseen, vapaita.
  sisar: sisaren, sisarta, sisaria.
  kytkin: kytkimen, kytkintä, kytkimiä.
  onneton: onnettoman, onnetonta, onnettomia.
  sisin: sisimmän, sisintä, sisimpiä. The superlatives.
  nainen: naisen, naista, naisia.
  vastaus: vastauksen, vastausta, vastauksia.
  kalleus: kalleuden, kalleutta, kalleuksia.
  kolmas: kolmannen, kolmatta, kolmansia.
  vieras: vieraan, vierasta, vieraita.
  ohut: ohuen, ohutta, ohuita.
  kuollut: kuolleen, kuollutta, kuolleita.
  hame: hameen, hametta, hameita.
  both_plurals: The plural has both short and long endings (palveluja, palveluita).
  plural_only: There is no singular (housut).

changes:
  noun_stem: |
    ({Consonant})$ -> \1i if risti
    i$ -> e if ovi
    i$ -> e if kieli
    si$ -> te if käsi
    i$ -> a | ä if vanhempi
    $ -> e if sisar
    n$ -> me if kytkin
    n$ -> mpa | mpä if sisin
    on$ -> oma if onneton
    n$ -> mä if onneton
    nen$ -> se if nainen
    s$ -> kse if vastaus
    s$ -> te if kalleus
    s$ -> nte if kolmas
    ({Vowel})[st]$ -> \1\1 if vieras
    t$ -> e if ohut
    [uy]t$ -> ee if kuollut
    $ -> e if hame
  # Of the two vowels offered above, the one that agrees.
  comparative_harmony: |
    {Back}[^äöy]*mpä$ -> none if vanhempi
    (^|{Front})[^aou]*mpa$ -> none if vanhempi
    {Back}[^äöy]*mpä$ -> none if sisin
    (^|{Front})[^aou]*mpa$ -> none if sisin
  # The partitive is built on the dictionary form where that ends in a consonant, else on the vowel stem.
  noun_partitive: |
    ({Consonant})$ -> \1i if risti
    i$ -> e if ovi
    mi$ -> nt if kieli
    [kp]si$ -> st if kieli
    i$ -> t if kieli
    si$ -> tt if käsi
    i$ -> a | ä if vanhempi
    nen$ -> st if nainen
    s$ -> tt if kalleus
    s$ -> tt if kolmas
    $ -> tt if hame
    $ -> 0 | t if korkea
    $ -> t unless valo risti kala koira kulkija omena
  back_partitive: ^[mv]ert$ -> +back
  noun_illative: |
    ({Vowel})$ -> \1h\1 if maa
    ({Vowel})\1$ -> \1\1see
    ({Vowel})$ -> \1\1
  noun_plural: |
    te$ -> ksi if kalleus
    te$ -> si if käsi
    te$ -> si if kolmas
    $ -> i if valo
    $ -> i if valtio
    i$ -> ei if risti
    ({Vowel})\1$ -> \1i
    (?:u(o)|y(ö)|i(e))$ -> \1\2\3i if maa
    {Vowel}$ -> i if maa
    a$ -> i | oi if omena
    ä$ -> i | öi if omena
    a$ -> oi unless koira korkea vanhempi sisin onneton
    ä$ -> öi unless koira korkea vanhempi sisin onneton
    [aäe]$ -> i
    $ -> i
  short_plural: |
    (?<={Consonant})i$ -> i
    i$ -> j unless valtio kulkija korkea maa vapaa vieras ohut kuollut hame
    $ -> none
  long_plural: |
    {Consonant}i$ -> none
    $ -> 0 if both_plurals
    $ -> 0 unless valo risti kala
    $ -> none
  # ristien, naisten, kielten.
  consonant_genitive: |
    i$ -> ie if risti
    t$ -> te unless valtio korkea maa vapaa kalleus kolmas ohut kuollut hame
    $ -> none
  plural_illative: |
    (?<={Consonant})i$ -> ii
    $ -> hi unless korkea vapaa vieras ohut kuollut hame
    $ -> hi | sii
  singular_of: |
    kse$ -> s
    (?<=i)se$ -> nen
    (?<={Vowel})tee$ -> de
    ([kpt])\1ee$ -> \1e
    ee$ -> e

classes:
  noun:
    example: tiedosto
    # uudella salasanalla, but käyttäjän nimellä: a word that has a case ending of its own keeps it.
    several_words:
      head: always last
      agree: Case Number
      agreeing:
        noun: |
          (nen|t[oö]n|^(suur|pien|uus|vanh|korke|ale|yl)in|^avoin)$ -> \g<0>
          (n|ll[aäe]|ss[aä]|{Vowel}.*{Vowel}[sl]t[aä]|ksi|sti)$|^(ja|tai|eri|ensi|viime|koko|pikku)$ -> none
          ^[a-zäö]+$ -> \g<0>
          ^Uusi$ -> \g<0>
      # With a capital it may be a name: Google tili.
      maybe_agreeing:
        noun: |
          (n|ll[aäe]|ss[aä]|{Vowel}.*{Vowel}[sl]t[aä]|ksi|sti)$ -> none
          ^[A-ZÄÖ][a-zäö]+$ -> \g<0>
    infer:
      type: |
        .nen$ -> +nainen
        {Vowel}.*(?<!s)t[oö]n$ -> +onneton
        ..(ein|(ll|tt|l[aä]|m[aä])isin|kk[aä]in)$ -> +sisin
        ..in$ -> +kytkin
        (uu|yy|[ei][uy])s$ -> +kalleus
        kymmenes$ -> +kolmas
        ..{Low}s$ -> +vieras
        {Vowel}s$ -> +vastaus
        {Vowel}.*(n|ll|rr|ss)[uy]t$ -> +kuollut
        [uy]t$ -> +ohut
        t{Low}r$ -> +sisar
        {Consonant}$ -> +risti
        ^{Consonant}*{Vowel}{Vowel}$|{Vowel}i$|[aeo]u$|[äö]y$|(työ|yö|tie)$ -> +maa
        ({Vowel})\1$ -> +vapaa
        ie$ -> +valtio
        e$ -> +hame
        {Vowel}.*{Vowel}mpi$ -> +vanhempi
        i$ -> +risti unless ovi kieli käsi
        {Vowel}[oö]$ -> +valtio
        {Round}$ -> +valo
        [eo]{Low}$ -> +korkea
        ({Vowel}|.{Consonant}ij){Low}$ -> +kulkija
        ^{Consonant}*[aei]{Vowel}?{Consonant}+a$ -> +kala
        ^{Consonant}*{Vowel}+{Consonant}+{Low}$|({Vowel}[jv]|m|is){Low}$ -> +koira
        ^{Consonant}*({Vowel}+{Consonant}+){2}(?<={Vowel}[lnr]){Low}$ -> +kulkija
        {Vowel}[lnr]{Low}$ -> +omena
        (kk|nt){Low}$|[aei]{Vowel}?{Consonant}+a$ -> +kala
        {Low}$ -> +koira
      plurals: |
        {Vowel}{Consonant}+{Vowel}+([lrnmsvjd]|st|kk|sk|ts|ss|pp|ll)[aäoöuyi]$ -> +both_plurals
      gradation: |
        $ -> +no_gradation if nainen
        $ -> +no_gradation if vastaus
        $ -> +weakens unless sisar kytkin onneton vieras hame ohut kuollut maa vapaa valtio korkea
        $ -> +strengthens unless ohut kuollut maa vapaa valtio korkea
      loan: |
        ({Vowel}[kp]i|{Consonant})$ -> +loan if risti
      k_to_j: |
        [lr]ki$ -> +k_to_j if ovi
      # A compound's last part decides, and y in a loan may or may not count.
      harmony: |
        {Back}[^aouäö]*y[^aouäö]*$ -> +either_harmony if risti unless front back
        {Back}{Vowel}?({Consonant}+{Neutral}+){2,}({Consonant}+{Neutral}s?|{Consonant}+|nen)$ -> +either_harmony unless front back
        {Vowel}{Consonant}+{Vowel}?{Back}{Consonant}+{Neutral}+{Consonant}+{Neutral}$ -> +either_harmony unless front back
    stems:
      nominative: lemma
      strong: nominative strengthen noun_stem comparative_harmony
      weak: strong weaken
      partitive: nominative noun_partitive comparative_harmony back_partitive
      illative: strong noun_illative
      plural: strong noun_plural
      weak_plural: plural weaken
      short_plural: plural short_plural
      long_plural: weak_plural long_plural
      consonant_genitive: partitive consonant_genitive
      plural_illative: plural plural_illative
    sounds_like: harmony
    words: |
      nominative clitics? Case=Nom Number=Sing unless plural_only
      strong after_strong clitics?
      weak after_weak clitics?
      partitive partitive clitics? Number=Sing unless plural_only
      illative n_or_possessor clitics? Case=Ill Number=Sing unless plural_only
      plural after_strong_plural clitics?
      weak_plural after_weak_plural clitics?
      short_plural short_plurals clitics?
      long_plural long_plurals clitics?
      consonant_genitive n_or_possessor clitics? Case=Gen Number=Plur
      plural_illative n_or_possessor clitics? Case=Ill Number=Plur
    compounds:
      last_word:
        split: (?P<head>.+[\s-])(?P<base>[^\s-]+)
        base: any
      # The last part decides type and harmony. A first part ends as a nominative or a genitive does.
      last_part:
        split: (?P<head>.{2,}(?:{Vowel}|[nsr])|yö)\+(?P<base>.{4,}|maa|pää|puu|kuu|suu|luu|työ|tie|vyö|jää|sää|koe|ovi|erä)
        base: longest
      plural_only:
        split: (?P<base>.{2,}(?:[aäoö]|ee|se|[lnrs]i|(?<![nlrs])[uy]|{Vowel}s[uy]))t
        changes: singular_of
        flags: plural_only
        base: any
    any:
      # No shape ends as a case does (-ssA, -stA, -llA, -ltA, -lle, -ksi, -nA, -tA, -n, -t) or as a possessor does.
      shapes: |
        *(o|ö|u|y) valo both_plurals no_gradation
        *(io|iö)
        *(k|p|j|m|v|r|i)(a|ä) omena no_gradation
        *(l|r|t|k|p|m)i risti both_plurals no_gradation either_harmony
        *(h|j|k|t|d|r|v)e no_gradation either_harmony
        *nen either_harmony
        *(u|y|o|ö)s vastaus
        *(uu|yy)s
        *(as|äs) no_gradation
      listed: sana asia aika kunta hinta ilta ikkuna vesi vuosi käsi lapsi mies kieli nimi ovi maa työ tie yö puhelin avain laite osoite huone kone
