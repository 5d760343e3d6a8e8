"""Words for random pattern files in the tiny packs of tests/scripts."""

from pathlib import Path

PACKS = Path(__file__).parents[1] / "scripts"
VOCABULARY = {
    "el": {
        "words": ["το", "δεν", "ή", "Ναΐ", "απ'", "από", "X", "𝒶"],
        "terms": [{"noun": ["δρόμος", "λόγος"]}, {"verb": "<any>", "except": ["κάνω"]}, {"preposition": ["από"]}],
    },
    "he": {
        "words": ["לא", "אֶת", "של", "ספר", "X", "ג'"],
        "terms": [{"noun": ["ספר", "שִׁיר"]}, {"verb": "<any>", "with": "Person=1"}, {"verb": ["כתב", "שלח"]}],
    },
    "xd": {
        "words": ["नहीं", "है", "क्या", "भेज", "बड़ा", "X"],
        "terms": [{"verb": ["भेजना", "जोड़ना", "खाना"]}, {"verb": "<any>", "with": "Aspect=Perf", "except": ["खाना"]}],
    },
    "xu": {
        "words": ["か", "が", "を", "した", "ログ", "𠮷", "未", "X", "信"],
        "terms": [
            {"verb": ["送信する", "送する", "𠮟責する"]},
            {"verb": ["送信する", "コピーする"], "with": "Tense=Past", "except": ["コピーした"]},
            {"verb": "<any>", "with": "Tense=Past"},
            {"noun": ["ログ", "ブログ", "PDF", "件"]},
            {"noun": "<any>"},
        ],
    },
    "xr": {
        "words": ["안", "를", "개", "не", "всё", "X", "서울"],
        "terms": [{"noun": ["서울", "파일", "письмо"]}, {"name": ["X", "3", "서울역"]}],
    },
}
