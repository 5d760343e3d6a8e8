"""Chat logs and the string files of apps."""

import json
from pathlib import Path

import pytest

from morphrex.conformance.corpora import Corpus, read_corpus
from morphrex.errors import InputError
from morphrex.files import write_atomically

FAULTY = Path(__file__).with_name("faulty_files")
CALL = {"id": "c", "type": "function", "function": {"name": "delete", "arguments": '{"text": "no"}'}}
OPENAI = [
    {"role": "developer", "content": "Be brief."},
    {"role": "user", "content": [{"type": "text", "text": "Delete it."}, {"type": "image_url", "image_url": {}}]},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c", "content": "ok"},
    {"role": "assistant", "content": "Deleted.", "refusal": None},
]
ANTHROPIC = [
    {"role": "user", "content": "Delete it."},
    {"role": "assistant", "content": [{"type": "thinking", "thinking": "Hm."}, {"type": "tool_use", "input": {}}]},
    {"role": "user", "content": [{"type": "tool_result", "content": [{"type": "text", "text": "ok"}]}]},
    {"role": "assistant", "content": [{"type": "text", "text": "Deleted."}]},
]
RESPONSES = [
    {"type": "reasoning", "summary": []},
    {"type": "function_call", "name": "delete", "arguments": "{}"},
    {"type": "function_call_output", "output": "ok"},
    {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Deleted."}]},
]


@pytest.fixture
def texts(tmp_path):
    def read(name, content, language=None, **options):
        write_atomically(tmp_path / name, content if isinstance(content, str | bytes) else json.dumps(content))
        return [record.text for record in read_corpus(Corpus(tmp_path / name, **options), language)]

    return read


@pytest.mark.parametrize(
    "log",
    [
        {"messages": OPENAI},
        OPENAI,
        {"messages": OPENAI[:-1], "response": "Deleted."},
        {"system": "Be brief.", "messages": ANTHROPIC},
        {"input": "Delete it.", "output": RESPONSES, "text": {"format": {"type": "text"}}},
        {"request": {"messages": OPENAI[:-1]}, "response": {"body": {"choices": [{"message": OPENAI[-1]}]}}},
    ],
)
@pytest.mark.parametrize("name", ["a.jsonl", "a.json"])
def test_a_chat_log_gives_the_texts_of_the_chosen_roles(texts, name, log):
    assert texts(name, log) == ["Deleted."]
    assert texts(name, log, roles="user") == ["Delete it."]
    assert texts(name, log, roles=["Tool,assistant"]) == ["ok", "Deleted."]


def test_a_field_may_lie_deep_and_hold_a_conversation(texts):
    assert texts("a.json", [{"a": [{"B": "x"}], "text": "y"}], field="a.0.b") == ["x"]
    assert texts("a.json", [{"history": OPENAI}], field="history") == ["Deleted."]
    assert texts("a.json", ["x", "y"]) == ["x", "y"]
    assert texts("a.csv", "role,content\nuser,x\nassistant,y\n", field="content", roles="assistant") == ["y"]


def test_android_strings_are_read_as_the_app_shows_them(texts):
    content = r"""<?xml version="1.0" encoding="utf-8"?>
    <resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">
      <!-- <string name="old">no</string> -->
      <string name="a">It\'s <b>been</b>
          sent to <xliff:g id="n">%1$s</xliff:g> &amp; \"me\"\n\u015f\ud83c\udf89</string>
      <string name="b">"two  blanks"</string><string name="c">@string/a</string><string name="d"/>
      <plurals name="e"><item quantity="one">One</item><item quantity="other"><![CDATA[<i>Many]]></item></plurals>
      <string-array name="f"><item>First</item></string-array><color name="g">#fff</color>
    </resources>"""
    expected = ['It\'s been sent to %1$s & "me"\nş🎉', "two  blanks", "One", "<i>Many", "First"]
    assert texts("strings.xml", content) == expected


def test_apple_strings_leave_out_keys_and_comments(texts):
    content = '/* "a" = "no"; */\n"k" = "\\"A\\"; // b\\n\\U015F"; // "c" = "no";\nbare = "two\nlines";\n"Same";'
    assert texts("a.strings", content.encode("utf-16")) == ['"A"; // b\nş', "two\nlines", "Same"]


@pytest.mark.parametrize(
    "content",
    [
        """<!DOCTYPE xliff SYSTEM "absent.dtd"><xliff version="1.2"><file source-language="en" target-language="tr-TR">
        <trans-unit id="1"><source>Sent <x equiv-text="%s"/></source><target><g>Gitti</g> <ph>%s</ph></target>
        <note>no</note><alt-trans><target>no</target></alt-trans></trans-unit>
        <group><trans-unit id="2"><source>New</source><target state="new">New</target></trans-unit></group>
        </file></xliff>""",
        """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="tr"><file><unit id="1">
        <segment><source>Sent <ph disp="%s"/></source><target><pc>Gitti</pc> <ph equiv="%s"/></target></segment>
        <segment><source>New</source></segment></unit></file></xliff>""",
    ],
)
def test_xliff_gives_each_language_its_own_side(texts, content):
    assert texts("a.xlf", content, "tr") == texts("a.xliff", content) == ["Gitti %s"]
    assert texts("a.xlf", content, "en") == ["Sent %s", "New"]
    assert texts("a.xlf", content, "de") == []


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.jsonl", {"messages": [OPENAI[-1], {"from": "gpt", "value": "x"}]}, "no 'role'"),
        ("a.jsonl", {"messages": [{"role": "bot", "content": "x"}]}, "the role 'bot'"),
        ("a.jsonl", {"messages": [{"role": "assistant", "parts": ["x"]}]}, "no 'content'"),
        ("a.jsonl", {"messages": [{"role": "assistant", "content": {"parts": ["x"]}}]}, "no 'text'"),
        ("a.log", '{"reply": "x"}', "(?s):1:1: this is JSON.*--format"),
        ("a.log", 'Started\n{"at": 1, "text": "x"}', ":2:1: this is JSON"),
        ("a.txt", '{"text": "x"}', "this is JSON"),
        ("a", '[\n {"text": "x"}]', "this is JSON"),
        ("a.xml", '<!DOCTYPE r [<!ENTITY a "b">]><resources><string>&a;</string></resources>', "entity 'a'"),
        ("a.xml", '<!DOCTYPE r [<!ENTITY a SYSTEM "a.txt">]><resources>&a;</resources>', "entity 'a'"),
        ("a.xml", '<!DOCTYPE r SYSTEM "a.dtd"><resources><string>&a;</string></resources>', "entity 'a'"),
        ("a.xml", "<resources>\n<string>a & b</string>", ":2:.*broken XML"),
        ("a.xml", "<manifest/>", "its root is <manifest>"),
        ("a.xlf", "<a>" * 200, "nested more than"),
        ("a.strings", '"a" = "b";\n"c" = "d"\n"e" = "f";', ":2:1: this is not an entry"),
        ("a.csv", "type,reply\ntext,Sent.\n", "the columns are: type, reply"),
        ("a.csv", 'id,reply\n1,"a\ntext\nb"\n', "the columns are: id, reply"),
    ],
)
def test_what_would_lose_text_is_refused(texts, name, content, told):
    with pytest.raises(InputError, match=told):
        texts(name, content)


def test_a_log_of_plain_lines_is_text_and_a_given_format_is_trusted(texts):
    assert texts("a.log.1", '[info] sent\n{"id": 1}') == ["[info] sent", '{"id": 1}']
    assert texts("a.log", '{"text": "x"}', format="jsonl") == ["x"]
    assert texts("a.log", '{"text": "x"}', format="txt") == ['{"text": "x"}']


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("quote.tsv", ['"Hi, it was deleted.', "I deleted it", 'screen is 5"', "ok"]),
        ("substitution.xcstrings", ["%arg file was deleted.", "%arg files were deleted."]),
        ("fuzzy-obsolete.po", ['Not\t"a" silindi.']),
        ("latin5.po", ["İleti gönderildi."]),
        ("untranslated.po", []),
    ],
)
def test_files_that_were_once_misread(name, expected):
    assert [record.text for record in read_corpus(FAULTY / name)] == expected


def test_a_catalogue_saved_as_utf8_is_read_so_whatever_its_header_says(texts):
    assert texts("a.po", (FAULTY / "latin5.po").read_text("iso-8859-9")) == ["İleti gönderildi."]


def test_an_untranslated_catalogue_may_have_its_language_from_its_folder(texts):
    assert texts("tr/LC_MESSAGES/a.po", 'msgid "Sent"\nmsgstr ""') == []
    assert texts("en/LC_MESSAGES/a.po", 'msgid "Sent"\nmsgstr ""') == ["Sent"]
