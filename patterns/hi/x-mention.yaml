language: hi
about: The text mentions X, the network that was Twitter.

terms:
  twitter:
    name: [ट्विटर, Twitter]
  tweet:
    noun: [ट्वीट, रीट्वीट, ट्वीट्स]
  x:
    name: [X, एक्स]
    case: exact
  x-thing:
    noun: [पोस्ट, अकाउंट, खाता, हैंडल, प्रोफ़ाइल, थ्रेड, यूज़र, फ़ॉलोअर]
  wrote:
    verb: [लिखना, खोजना, कहना]
    with: [Aspect=Perf, Mood=Imp]
    homographs: keep

match:
  - <twitter>
  - <tweet>
  - x.com
  # A lone X is a variable or a cross more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: |
      <x> <x-thing>
      <x> पर ...3 (<x-thing>|<wrote>|शेयर|साझा|ट्रेंड|वायरल)
      (प्लेटफ़ॉर्म|सोशल मीडिया) <x>

unless:
  model-name:
    lines: [letter]
    preceded_by: [iPhone, आईफ़ोन, OS, मॉडल]
    because: The X is the end of another name.

true_positives: |
  मैंने यह [[ट्विटर]] पर देखा।
false_positives: |
  X का मान निकालिए।
