# Model-written. Real forms that are nearly always another word: "ground" is seldom the past of grind.
homographs:
  verb: >-
    ground wound bit rent dove abode clove shod gilt
    found=find left=leave saw=see fell=fall felt=feel
    well even still down up off out further near long people time
  noun: >-
    is as us its has does
