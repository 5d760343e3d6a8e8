# Nouns, adjectives and names. A plural can change the word's end and its accent, so it is a stem and not a suffix.
changes:
  plural: |
    $ -> \g<0> if invariable
    $ -> s if loan
    ão$ -> ães if aes
    ão$ -> ãos if aos
    ({Accented}.*)ão$ -> \1ãos
    ão$ -> ões
    m$ -> ns
    # An accent earlier in the word shows that the ending is not stressed: níveis, úteis, against papéis, perfis.
    ({Accented}.*)[ei]l$ -> \1eis
    ({Accented}.*)ol$ -> \1ois
    el$ -> éis
    ol$ -> óis
    il$ -> is
    l$ -> is
    ás$ -> ases
    [êé]s$ -> eses
    ós$ -> oses
    ({Accented}.*{Vowel}s|x)$ -> \1
    aiz$ -> aízes
    uiz$ -> uízes
    [rsz]$ -> \g<0>es
    $ -> s
  feminine: |
    $ -> \g<0> if invariable
    $ -> \g<0> if one_gender
    ão$ -> ã
    o$ -> a
    ês$ -> esa
    eu$ -> eia
    (?<!eri)or$ -> ora

classes:
  noun:
    example: arquivo
    # cópias de segurança, contas bancárias, novas versões, endereços IP
    several_words:
      head: first
      not_head: ^((nov|primeir|segund|terceir|últim|próxim|pequen)[oa]|bom|boa|grande|melhor|[A-Z0-9]{2,})$
      links: ^(de|d[oa]s?|a|à|ao|em|n[oa]s?|com|para|por|sem|sobre|entre|contra)$
      agree: Number
      # A modifier keeps its gender, so it needs only the plural that a noun has.
      agreeing:
        noun: ^[a-zà-ü]+(o|(ic|iv|ad|id|os|ári|óri|rn|ov|im|eir)a|al|vel|nte|il|ar)$|^(bom|boa|grande|melhor)$ -> \g<0>
      # palavras chave, or palavras chaves
      maybe_agreeing:
        noun: ^[a-zà-ü]{2,}[aelmrz]$ -> \g<0>
    stems:
      plural: lemma plural
    words: |
      lemma Number=Sing
      plural Number=Plur
    any:
      shapes: |
        &{Vowel}
        &(ão|m|al|el|ol|il|r|z|ês)
        &(b|c|d|f|g|k|n|p|t|x) plural=none
      listed: país gás lápis vírus ônibus
  adjective:
    example: correto
    stems:
      plural: lemma plural
      feminine: lemma feminine
      feminine_plural: feminine plural
    words: |
      lemma Gender=Masc Number=Sing
      plural Gender=Masc Number=Plur
      feminine Gender=Fem Number=Sing
      feminine_plural Gender=Fem Number=Plur
  name:
    example: Lisboa
    keeps_case: yes
    words: |
      lemma
    any:
      shapes: "@"

lexicon:
  noun: |
    pão, cão, capitão, alemão, catalão, escrivão, tabelião, charlatão: aes
    mão, irmão, cidadão, cristão, grão, chão, vão, pagão, artesão: aos
    e-mail, email, mail, hacker, banner, driver, browser, cluster, gol, pixel, timer, player, scanner: loan
    pires, cais, atlas, status, campus, ourives: invariable
    palavra-passe: plural=palavras-passe
    palavra-chave: plural=palavras-chave/palavras-chaves
    mal: plural=males
    cônsul: plural=cônsules
    caráter, carácter: plural=caracteres
    júnior: plural=juniores
    sénior, sênior: plural=seniores
  adjective: |
    melhor, pior, maior, menor, cortês, incolor, multicolor: one_gender
    simples, grátis: invariable
    alemão, catalão: aes
    são, vão, cristão: aos
    bom: feminine=boa
    mau: feminine=má
    espanhol: feminine=espanhola
    cru: feminine=crua
    nu: feminine=nua
    judeu: feminine=judia
    nenhum: feminine=nenhuma
    algum: feminine=alguma
