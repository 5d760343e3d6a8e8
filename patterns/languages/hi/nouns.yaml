# Nouns, adjectives and names. Postpositions are words of their own. Case=Nom is the direct case, and Case=Acc the oblique.
slots:
  marked:
    oblique: -ए | -ये after Vowel; -े Number=Sing Case=Acc
    plural: -ए | -ये after Vowel; -े Number=Plur Case=Nom
  plural:
    feminine: -याँ after Front; -एँ | -यें after Vowel; -ें Number=Plur Case=Nom
    oblique: -यों after Front; -ओं after Vowel; -ों Number=Plur Case=Acc
  adjective:
    masculine: -ए | -ये after Vowel; -े Gender=Masc
    feminine: -ई | -यी after Vowel; -ी Gender=Fem

changes:
  # The stem of a word whose last आ changes. A य before it may go: किराए.
  drop_aa: |
    $ -> none if feminine
    $ -> none if invariable
    (?<={Vowel})या$ -> 0
    [ाआ]$ -> 0
    $ -> none
  before_plural: |
    ा$ -> 0 unless feminine invariable
    ी$ -> ि
    ई$ -> इ
    ू$ -> ु

classes:
  noun:
    example: संदेश
    infer:
      gender: |
        ([िीई]|ता|ना|धा|षा|िका|स्या|ख्या|क्रिया)$ -> +feminine
        [ाो]$ -> +masculine
    stems:
      changing: lemma drop_aa
      plural: lemma before_plural
    words: |
      lemma Number=Sing
      changing marked
      plural plural[feminine] unless masculine
      plural plural[oblique]
    several_words: {head: always last}
    any:
      shapes: "*#"
  adjective:
    example: पूरा
    stems:
      changing: lemma drop_aa
    words: |
      lemma
      changing adjective
  name:
    example: दिल्ली
    keeps_case: yes
    words: lemma

lexicon:
  noun: |
    खाता, पता, छाता, जूता, रास्ता, नाश्ता, समझौता, गाना, खाना, महीना, कोना, पन्ना, नमूना, पानी, आदमी, भाई, यात्री: masculine
    कर्मचारी, अधिकारी, प्रतिनिधि, व्यक्ति, विद्यार्थी, साथी, हफ्ता, संदेश, फोन, नंबर, काम, नाम, दिन, घर, देश, संस्करण, स्रोत: masculine
    पिता, नेता, राजा, उपयोगकर्ता, प्राप्तकर्ता, प्रदाता, विक्रेता, उपभोक्ता, निर्माता, डेटा, मीडिया: masculine invariable
    सेवा, सीमा, यात्रा, मात्रा, दवा, हवा, शाखा, कक्षा, संस्था, व्यवस्था, महिला, कला, इच्छा, चर्चा, मुद्रा, दिशा, पूजा: feminine
    फाइल, किताब, बात, रात, चीज, जगह, तारीख, तस्वीर, बैठक, उड़ान, लाइट, शिकायत, कीमत, खबर, सीट, रसीद, दिक्कत, वस्तु: feminine
  adjective: |
    ज्यादा, बढ़िया, घटिया, मौजूदा, जमा, अदा, पैदा, जिंदा, उम्दा, चुनिंदा, पसंदीदा: invariable

irregular:
  adjective:
    नया: |
      +नए Gender=Masc
      +नई Gender=Fem
