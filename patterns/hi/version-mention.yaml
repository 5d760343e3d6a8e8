language: hi
about: The text mentions a version or a release.

terms:
  version:
    noun: [संस्करण, वर्ज़न, वर्शन, रिलीज़, चेंजलॉग]
  # v2; @ stands for digits.
  numbered:
    noun: ["v@"]
    with: Number=Sing

match:
  - <version>
  - <numbered> [. <number>]
  - (नवीनतम|लेटेस्ट) (अपडेट|बिल्ड)

true_positives: |
  नवीनतम [[संस्करण]] 3.2 है।
false_positives: |
  बैठक 3 बजे शुरू होगी।
