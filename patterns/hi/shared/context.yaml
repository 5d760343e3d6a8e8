terms:
  # Words that make a clause a condition or a thing to check.
  if:
    phrases: [अगर, यदि, जब, जैसे ही, चाहे, कहीं, सुनिश्चित करें, पक्का करें, जाँचें, देखें कि]
  not:
    phrases: [नहीं, नही, न]
  # The auxiliary of the passive, and of compounds like हो गया.
  went:
    verb: [जाना]
    with: Aspect=Perf
  is:
    verb: [होना]
    with: Tense=Pres Person=3
  was:
    verb: [होना]
    with: Tense=Past
  became:
    verb: [होना]
    with: Aspect=Perf
