"""Each step that makes the firmware smaller. tests/wasm checks that the whole plays the same."""

import ast
from textwrap import dedent

import pytest

from zipbox.install import (
    builtin_names,
    constants,
    interning,
    name_order,
    once,
    packages,
    rename,
    unused,
    words,
)
from zipbox.install.bundle import compile_module
from zipbox.install.f_strings import use_percent
from zipbox.install.join import join
from zipbox.install.program import Program


def after(step, main="", **sources):
    modules = {f"p.{name}": ast.parse(dedent(source)) for name, source in sources.items()}
    step(Program(modules, ast.parse(main)))
    return {name[2:]: ast.unparse(tree).replace("\n\n", "\n") for name, tree in modules.items()}


def test_named_numbers_are_written_out_across_modules():
    found = after(
        constants.inline,
        a="ONE, TWO = 1, 2\nLESS = ONE - 5\nAGAIN = 1\nAGAIN = 2",
        b="from p import a\nfrom p.a import AGAIN, LESS\nprint(LESS**2, a.TWO, AGAIN)",
    )
    assert found["b"].endswith("print((-4) ** 2, 2, AGAIN)")


def test_only_what_nothing_names_is_dropped():
    source = """
        def helper(): pass
        def unused(): helper()
        class Kept:
            field = 0
            def by_text(self): pass
            def never(self): pass
        """
    found = after(unused.drop, "from p.a import Kept\ngetattr(Kept(), 'by_text')", a=source)
    assert found["a"] == "class Kept:\n    field = 0\n    def by_text(self):\n        pass"


def test_a_method_marked_once_runs_and_is_then_gone():
    module, names = ast.parse("class Log:\n @once\n def recover(self): return 1"), {}
    once.delete_after_use(module)
    exec(ast.unparse(module), names)
    assert names["Log"]().recover() == 1
    assert names["Log"].recover is None


def test_a_parameter_that_any_call_names_keeps_its_name():
    found = after(rename.shorten, a="def f(first, second): return first", b="f(1, second=2)")
    assert found == {"a": "def _0(_p0, second):\n    return _p0", "b": "_0(1, second=2)"}


def test_a_function_keeps_its_name_if_it_may_be_reached_through_an_unknown_object():
    found = after(
        rename.shorten, a="def one(): 1\ndef two(): 2", b="from p import a\na.one, load('a').two"
    )
    assert found["a"] == "def _0():\n    1\ndef two():\n    2"
    assert found["b"].endswith("(a._0, load('a').two)")


def test_modules_share_short_names_but_a_class_and_its_base_do_not():
    found = after(
        rename.shorten,
        a="class Base:\n def f(self): self._one",
        b="class Derived(Base):\n def g(self): self._two",
        c="_three = 3",
    )
    assert (found["a"][-2:], found["b"][-2:], found["c"]) == ("_2", "_3", "_0 = 3")


def test_a_class_gets_a_short_name_unless_it_is_an_error():
    found = after(rename.shorten, a="class Menu: pass\nclass Refusal(Exception): Menu")
    assert found["a"] == "class _0:\n    pass\nclass Refusal(Exception):\n    _0"


def test_a_method_that_only_its_overrides_call_is_dropped():
    source = "class A:\n def say(self): super().say()\n def go(self): super().go()"
    found = after(unused.drop, "from p.a import A\nA().go()", a=source)
    assert found["a"] == "class A:\n    def go(self):\n        super().go()"


def test_joined_modules_keep_their_names_apart_and_others_still_find_them():
    found = after(
        lambda program: join(program, ("p.b",), set()),
        a="def load(): return 1",
        b="from p import a\ndef load(): return a.load()",
        c="from p.a import load as first\nfrom p.b import load",
    )
    assert found == {
        "a": "",
        "b": "def _g0():\n    return 1\nfrom p import b as a\ndef load():\n    return a._g0()",
        "c": "from p.b import _g0 as first\nfrom p.b import load",
    }


def test_a_module_that_is_loaded_by_name_is_not_joined():
    found = after(
        lambda program: join(program, ("p.b",), set()),
        "load('p.a')",
        a="x = 1",
        b="from p.a import x",
    )
    assert found == {"a": "x = 1", "b": "from p.a import x"}


def test_a_clash_of_names_that_cannot_be_mended_stops_the_build():
    with pytest.raises(ValueError, match="parameter x"):
        after(
            lambda program: join(program, ("p.a", "p.b"), set()), a="x = 1\ndef f(x): x", b="x = 2"
        )


def test_a_large_module_gets_the_builtins_that_it_repeats_as_its_own():
    code = "def f(x): return len(x) + len(x) + abs(x)\n"
    names = "".join(f"name{number} = 0\n" for number in range(30))
    found = after(builtin_names.bind, small=code, large=code + names)
    assert found["large"].startswith("len = len\ndef f")
    assert found["small"].startswith("def f")


def test_a_run_of_words_is_given_word_by_word():
    found = after(words.split_runs, a="add_words(104, 'H T')\nadd_kind(1, 'undo', 'undoes what')")
    assert found["a"] == "add_words(104, 'H', 'T')\nadd_kind(1, 'undo', 'undoes what')"


@pytest.mark.parametrize("text", ["f'{a}% of {b}'", "f'{b}'", "f'{a:02}:{b}'", "f'{{{b!r}}}'"])
def test_an_f_string_gives_the_same_text(text):
    values = {"a": 7, "b": ("x", None)}
    built = after(use_percent, a=text)["a"]
    assert eval(built, values) == eval(text, values)
    assert built.startswith("f") == (":" in text or "!" in text)


def test_a_long_word_is_made_a_name():
    found = after(words.split_runs, a="add_words(154, 'sleep read_languages')")
    assert found["a"].startswith("if not __name__:\n    __name__.read_languages\n")


def test_a_text_is_made_a_name_only_if_it_is_one_elsewhere():
    source = "A = ('hit', 'rare', 'p.a_long_name', 'p.no_such_module')"
    found = after(interning.intern_texts, a=source, a_long_name="B = 'hit'")
    assert found["a"].split("\n")[1::3] == ["    __name__.hit", "    import p.a_long_name"]
    assert found["a_long_name"] == "B = 'hit'"


def test_a_common_name_takes_one_byte_at_each_use():
    rare = "".join(f"def f{number}(): pass\n" for number in range(200))

    def saved(uses):
        source = rare + "def g(x):\n" + " x.common()\n" * uses
        ordered = after(name_order.put_common_first, a=source)["a"]
        return len(compile_module("a.py", source)) - len(compile_module("a.py", ordered))

    assert saved(600) - saved(100) == 500


def test_packages_are_shortened_in_paths_imports_and_text_but_not_where_main_looks():
    source = "from zipbox_device.runtime import box\nload('shared_rules.a', 'zipbox_device.' + b)"
    sources = {"zipbox_device/ui/a.py": source}
    assert packages.shortened(sources | {"zipbox_device/boards/b.py": ""}) == {
        "d/ui/a.py": "from zipbox_device.runtime import box\nload('r.a', 'd.' + b)",
        "zipbox_device/boards/b.py": "",
    }
    with pytest.raises(ValueError, match="by name"):
        packages.shortened({"a.py": "load('runtime.battery')"})
