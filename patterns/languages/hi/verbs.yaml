# One word of a verb. Auxiliaries and vector verbs (भेज दिया गया है) are words of their own, which a phrase strings together.
slots:
  infinitive:
    masculine: -ना Gender=Masc Case=Nom
    oblique: -ने Gender=Masc Case=Acc
    feminine: -नी Gender=Fem
  agent:
    one: -नेवाला Gender=Masc Number=Sing
    many: -नेवाले | -नेवालों Gender=Masc Number=Plur
    feminine: -नेवाली Gender=Fem
  imperfective:
    he: -ता Gender=Masc Number=Sing
    men: -ते Gender=Masc Number=Plur
    she: -ती Gender=Fem
    women: -तीं Gender=Fem Number=Plur
  perfective:
    he: -आ after Rounded; -या after Vowel; -ा Gender=Masc Number=Sing
    men: -ए | -ये after Vowel; -े Gender=Masc Number=Plur
  perfective_feminine:
    she: -0 after Front; -ई | -यी after Vowel; -ी Gender=Fem
    women: -ं after Front; -ईं | -यीं after Vowel; -ीं Gender=Fem Number=Plur
  subjunctive:
    i: -ऊँ | -ऊं after Vowel; -ूँ | -ूं Person=1 Number=Sing
    one: -ए | -ये after Vowel; -े Person=2 Person=3 Number=Sing
    you: -ओ | -यो after Vowel; -ो Person=2 Number=Plur
    many: -एँ | -एं | -यें after Vowel; -ें Person=1 Person=3 Number=Plur
  future:
    he: -गा Gender=Masc
    men: -गे Gender=Masc
    she: -गी Gender=Fem
  request:
    polite: -इए | -इये after Vowel; -िए | -िये Polite=Form
  deferred:
    later: -गा
  conjunctive:
    having: -कर | -के

sequences:
  unreal: |
    subjunctive Mood=Sub
    subjunctive[you,many] Mood=Imp
    subjunctive[i,one] future[he,she] Mood=Ind Tense=Fut
    subjunctive[you,many] future[men,she] Mood=Ind Tense=Fut

changes:
  drop_infinitive: ना$ -> 0
  shorten: |
    ी$ -> ि
    ू$ -> ु
  shorten_u: ू$ -> ु
  may_shorten: |
    े$ -> 0 if contracts
    ी$ -> ि | ी
    ू$ -> ु | ू
  before_request: |
    े$ -> ीज if contracts
    ी$ -> ीज
    ू$ -> ु

classes:
  verb:
    dictionary_form: .ना$
    other_forms: warn
    example: भेजना
    stems:
      stem: lemma drop_infinitive
      perfective: stem shorten
      feminine: stem shorten_u
      subjunctive: stem may_shorten
      request: stem before_request
    words: |
      stem VerbForm=Stem
      stem infinitive VerbForm=Inf
      stem agent VerbForm=Part Aspect=Prosp
      stem conjunctive VerbForm=Conv
      stem imperfective VerbForm=Part Aspect=Imp
      perfective perfective VerbForm=Part Aspect=Perf
      feminine perfective_feminine VerbForm=Part Aspect=Perf
      subjunctive unreal VerbForm=Fin
      request request deferred? VerbForm=Fin Mood=Imp
    compounds:
      # Conjunct and compound verbs inflect their last word: रद्द करना, भेज देना.
      last_word:
        split: (?P<head>.+\s)(?P<base>\S+)
        base: any
    any:
      shapes: "*(#|ा|ो)ना"
      listed: करना देना लेना होना जाना आना पीना छूना

lexicon:
  verb:
    irregular: |
      करना: perfective=कि feminine=की request=+कीज
      देना: contracts perfective=दि feminine=दी
      लेना: contracts perfective=लि feminine=ली
      जाना: perfective=none feminine=none
      होना: perfective=हु feminine=हु request=हो
      पीना: perfective=+पी
    # Regular, and listed so that a match under <any> can name its lemma.
    regular: |
      आना, कहना, रहना, सकना, पाना, चाहना, लगना, लगाना, रखना, देखना, दिखना, दिखाना, बनना, बनाना, बनवाना, बताना, मिलना, मिलाना, चलना, चलाना, निकलना
      निकालना, पड़ना, पढ़ना, पढ़ाना, लिखना, लिखवाना, सुनना, सुनाना, बोलना, बुलाना, समझना, समझाना, जानना, मानना, मनाना, सोचना, पूछना, बढ़ना, बढ़ाना
      घटना, घटाना, बदलना, बचना, बचाना, छोड़ना, छूटना, छुड़ाना, तोड़ना, टूटना, जोड़ना, जुड़ना, जुटना, जुटाना, खोलना, खुलना, डालना, उठना, उठाना, बैठना
      बिठाना, गिरना, गिराना, मरना, मारना, पहुँचना, पहुँचाना, भेजना, लाना, खाना, खिलाना, पिलाना, सोना, सुलाना, जागना, जगाना, रोना, हँसना, गाना
      नाचना, खेलना, दौड़ना, भागना, भगाना, उड़ना, उड़ाना, तैरना, डूबना, घूमना, घुमाना, मुड़ना, मोड़ना, लौटना, लौटाना, रुकना, रोकना, ठहरना, हटना, हटाना
      मिटना, मिटाना, काटना, कटना, बाँटना, बाँधना, खरीदना, बेचना, बिकना, कमाना, चुकना, चुकाना, भरना, सीखना, सिखाना, चुनना, ढूँढना, खोजना, खोना, जीतना
      हारना, लड़ना, डरना, डराना, पकड़ना, फेंकना, खींचना, दबना, दबाना, छूना, छिपना, छिपाना, छुपाना, छपना, छापना, धोना, नहाना, पहनना, उतरना, उतारना
      चढ़ना, चढ़ाना, जलना, जलाना, बुझना, बुझाना, पकना, पकाना, सूखना, बहना, बरसना, फैलना, फैलाना, गुजरना, बीतना, बिताना, जीना, भूलना, पहचानना, माँगना
      मँगाना, मँगवाना, सौंपना, सहेजना, सँभालना, सुधरना, सुधारना, सुलझना, सुलझाना, अपनाना, दोहराना, दर्शाना, जताना, निभाना, ठुकराना, टालना, टलना
      टकराना, चिपकाना, बजना, बजाना, सजना, सजाना, गिनना, नापना, मापना, तौलना, जाँचना, परखना, कराना, करवाना, दिलाना, दिलवाना, उभरना, उगना, उगाना, बसना
      बसाना, घुसना, घेरना, झुकना, हिलना, हिलाना, चमकना, चिल्लाना, मुस्कराना, घबराना, थकना, सहना, छीनना, चुराना, लूटना, फँसना, अटकना, लटकना, पलटना
      पालना, रचना, निपटना, निपटाना, गँवाना, बिगड़ना, बिगाड़ना, जमना, ढकना, लपेटना, समेटना, पुकारना

irregular:
  verb:
    जाना: |
      गया VerbForm=Part Aspect=Perf Gender=Masc Number=Sing
      गए/गये VerbForm=Part Aspect=Perf Gender=Masc Number=Plur
      गई/गयी VerbForm=Part Aspect=Perf Gender=Fem
      गईं/गयीं VerbForm=Part Aspect=Perf Gender=Fem Number=Plur
    होना: |
      हूँ VerbForm=Fin Mood=Ind Tense=Pres Person=1 Number=Sing
      है VerbForm=Fin Mood=Ind Tense=Pres Person=2 Person=3 Number=Sing
      हो VerbForm=Fin Mood=Ind Tense=Pres Person=2 Number=Plur
      हैं VerbForm=Fin Mood=Ind Tense=Pres Person=1 Person=3 Number=Plur
      था VerbForm=Fin Mood=Ind Tense=Past Gender=Masc Number=Sing
      थे VerbForm=Fin Mood=Ind Tense=Past Gender=Masc Number=Plur
      थी VerbForm=Fin Mood=Ind Tense=Past Gender=Fem Number=Sing
      थीं VerbForm=Fin Mood=Ind Tense=Past Gender=Fem Number=Plur
      +हो VerbForm=Fin Mood=Sub Person=2 Person=3
      +हों VerbForm=Fin Mood=Sub Person=1 Person=3 Number=Plur
      +हूँगा VerbForm=Fin Mood=Ind Tense=Fut Person=1 Number=Sing Gender=Masc
      +हूँगी VerbForm=Fin Mood=Ind Tense=Fut Person=1 Number=Sing Gender=Fem
      +होगा VerbForm=Fin Mood=Ind Tense=Fut Person=2 Person=3 Number=Sing Gender=Masc
      +होगी VerbForm=Fin Mood=Ind Tense=Fut Person=2 Person=3 Gender=Fem
      +होगे VerbForm=Fin Mood=Ind Tense=Fut Person=2 Number=Plur Gender=Masc
      +होंगे VerbForm=Fin Mood=Ind Tense=Fut Person=1 Person=3 Number=Plur Gender=Masc
      +होंगी VerbForm=Fin Mood=Ind Tense=Fut Person=1 Person=3 Number=Plur Gender=Fem

# Model-written. Forms of a verb that are nearly always another word.
homographs:
  verb: |
    # Postpositions, numerals, adverbs and the like.
    की लिए लिये दो कहीं सही भर बस मानो बदले चलते मारे परे जी सी तले पहले बड़े बड़ा बड़ी चाहे चाहिए चाहिये अपना जमा खर्च
    # Nouns that are spelled like a stem, an infinitive or a participle.
    पानी खाता खाते खाना गाना गाने सोना सोने घटना रचना सूचना तुलना कहानी जान मान माँग खोज सोच हार जीत खेल नाच लूट जाँच पहचान
    पहुँच मार चमक दौड़ पकड़ छूट भूल चाल बोली पूजा सजा माता नाता पता गीता चीन साल बाल फल धार सुधार उपज रोक मोड़ छाप माप नाप
    डर चोट कमी कमाई लड़ाई पढ़ाई सिंचाई सफाई बधाई चढ़ाई खुदाई मेला गला तेल बच्चे सेना सीमा
