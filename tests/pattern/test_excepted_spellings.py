"""An exception takes out a word that the term matches only as a variant spelling."""

import morphrex
from specs import write_spec


def test_a_homograph_is_taken_out_when_it_is_a_variant_of_a_form(tmp_path):
    # واقع is a noun, and also وأقع with the hamza left off.
    body = "terms:\n  it: {verb: [وقع], except: [<homographs>]}\nmatch: [<it>]\n"
    pattern = morphrex.compile(write_spec(tmp_path, body, "ar"))
    assert [match.text for match in pattern.find("واقع وأقع يقع")] == ["وأقع", "يقع"]
    assert not pattern.notices
