"""Values, records, seals, chunks and frames."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shared_rules import games
from shared_rules.core.record import Record, decode_record
from shared_rules.core.subjects import Character, World
from shared_rules.format import codes, values
from shared_rules.format.chunk import count_of, merged, pack, read_chunks
from shared_rules.format.seal import seal, unseal
from shared_rules.format.wire import PACKET, frame, unframe

ATOMS = st.none() | st.booleans() | st.integers(-(2**40), 2**40) | st.text() | st.binary()
VALUES = st.recursive(
    ATOMS | st.sampled_from(sorted(codes.WORDS.values())),
    lambda inner: st.lists(inner, max_size=4).map(tuple),
    max_leaves=6,
)


@given(VALUES)
def test_a_value_comes_back_with_its_type(value):
    assert repr(values.decode(values.encode(value))) == repr(value)


@given(VALUES)
def test_a_frame_is_one_line_of_text_in_whole_packets(value):
    line = frame(value)
    assert len(line) % PACKET == 0
    assert line.endswith(b"\r\n") and line[:-2].decode("ascii").isprintable()
    assert unframe(b"noise #before" + line) == value


def test_a_test_record_has_these_bytes():
    facts = {"level": "high", "advantage": True, "coins": "H", "success": True, "rolled": "average"}
    stored = bytes.fromhex("10f800 70 65 68 65 6f 04 54 65 64")
    changes = [(4, "blessed", True, False)]
    facts["kind"] = "test"
    assert Record(facts, changes).encode() == stored
    assert vars(decode_record(stored)) == {"kind": "test", "facts": facts, "changes": changes}


def test_a_misspelt_fact_is_not_dropped_in_silence():
    with pytest.raises(ValueError):
        Record({"kind": "test", "sucess": True}, []).encode()


def test_a_number_or_name_that_is_taken_is_refused():
    for taken in (
        lambda: codes.add_words(104, "brand-new"),
        lambda: codes.add_words(249, "H"),
        lambda: codes.add_fields(1, "brand_new"),
        lambda: codes.add_fields(255, "name"),
        lambda: codes.add_kind(1, "brand-new"),
        lambda: codes.add_kind(255, "undo"),
    ):
        with pytest.raises(ValueError):
            taken()


def test_every_field_and_kind_has_one_number_that_fits():
    kinds = [World, Character]
    kinds += [kind for game in games.ALL for kind in (game.character, game.fight)]
    fields = {
        name
        for kind in kinds
        for name, value in vars(kind).items()
        if not name.startswith("_") and not callable(value)
    }
    assert sorted(fields) == sorted(codes.FIELDS.values())
    assert len(set(codes.WORDS.values())) == len(codes.WORDS)
    assert min(codes.WORDS) >= 104 and max(codes.WORDS) < 250 and max(codes.FIELDS) < 256
    assert len({code for code, _ in codes.KINDS.values()}) == len(codes.KINDS)
    assert all(len(codes.facts_of(kind)) <= 16 for kind in codes.KINDS)


def test_any_one_flipped_bit_is_mended_and_reported():
    bodies = [b"first block", b"the second, which is longer", b"third"]
    stored = b"".join(map(seal, bodies))
    assert unseal(stored) == (bodies, 0)
    for bit in range(len(stored) * 8):
        damaged = bytearray(stored)
        damaged[bit // 8] ^= 1 << bit % 8
        assert unseal(bytes(damaged)) == (bodies, 1)


def test_a_block_beyond_repair_costs_only_itself():
    stored = seal(b"one") + b"\xff" * 5 + seal(b"ruined")[5:] + seal(b"three") + seal(b"torn")[:-2]
    assert unseal(stored) == ([b"one", b"three"], 2)


@pytest.mark.parametrize("missing", [None, 2])
def test_merging_chunks_keeps_every_number_and_chain(missing):
    stored, chain = [], 0
    for seq in range(1, 6):
        record = bytes([seq]) * 50 * seq
        stored.append(b"".join(pack(b"abcdef", seq, chain, count_of(record), record)))
        chain = read_chunks(stored[-1])[0][0].entries()[-1][1]
    chunks = [chunk for chunk in read_chunks(b"".join(stored))[0] if chunk.first != missing]
    joined = read_chunks(merged(chunks))[0]
    assert len(joined) == (2 if missing else 1)
    assert [e for c in joined for e in c.entries()] == [e for c in chunks for e in c.entries()]
