"""Writes a Maven project of any size, with code and tests that are drawn by seed.

Each kind of method comes with the same calculation in Python, which gives its tests their
expected values. Inputs and results are never negative, so the two languages divide alike. Loops index
an array: one that a mutant sends through every int takes seconds, which would hide any growth.
"""

import random
from typing import Callable, NamedTuple

CLASSES_IN_A_PACKAGE = 10
METHODS_IN_A_CLASS = 5

POM = """<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>subjects</groupId>
  <artifactId>generated-subject</artifactId>
  <version>1.0</version>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
  <dependencies>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.13.4</version><scope>test</scope></dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.1</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version></plugin>
    </plugins>
  </build>
</project>
"""


class Method(NamedTuple):
    """Takes `int n` and returns an int."""

    name: str
    body: str
    result: Callable[[int], int]
    edge: int
    """An input at which its behaviour changes."""


def _discount(a, b):
    body = f"if (n >= {a}) {{\n    return n - n * {b} / 100;\n}}\nreturn n + {b};"
    return Method("discount", body, lambda n: n - n * b // 100 if n >= a else n + b, a)


def _multiples(a, b):
    turn = f"    if (i % {b} == 0) {{\n        parts[i] = i;\n    }}\n    sum += parts[i];"
    body = f"int[] parts = new int[n + 1];\nint sum = {a};\nfor (int i = 1; i <= n; i++) {{\n{turn}\n}}\nreturn sum;"
    return Method("multiples", body, lambda n: a + sum(range(b, n + 1, b)), 3 * b)


def _instalments(a, b):
    turn = f"    n = n - {b};\n    left[count] = n;\n    count++;"
    body = f"int[] left = new int[n];\nint count = 0;\nwhile (n > {a}) {{\n{turn}\n}}\nreturn count;"
    return Method("instalments", body, lambda n: len(range(n, a, -b)), a)


def _width(a, b):
    body = f'String text = n < {a} ? "#" + n : "no. " + n * {b};\nreturn text.length();'
    return Method("width", body, lambda n: len(f"#{n}" if n < a else f"no. {n * b}"), a)


def _band(a, b):
    body = f"if (n < {a} || n > {a * b}) {{\n    return {b};\n}}\nreturn (n - {a}) / {b} + 1;"
    return Method("band", body, lambda n: (n - a) // b + 1 if a <= n <= a * b else b, a)


KINDS = [_discount, _multiples, _instalments, _width, _band]


def _caller(owner, called, a):
    """So that the tests of one class also reach another."""
    body = f"return n > {a} ? new {owner}().{called.name}(n - {a}) : n;"
    return Method("forward", body, lambda n: called.result(n - a) if n > a else n, a)


def write(folder, classes, seed):
    """A smaller project of the same seed is the start of a larger one."""
    draw = random.Random(seed)
    _write(folder / "pom.xml", POM)
    methods = []
    for number in range(classes):
        package, place = divmod(number, CLASSES_IN_A_PACKAGE)
        drawn = [draw.choice(KINDS)(draw.randint(20, 90), draw.randint(2, 9)) for _ in range(METHODS_IN_A_CLASS)]
        if place > 0:
            drawn[-1] = _caller(f"Rules{number - 1}", draw.choice(methods), draw.randint(2, 9))
        methods = [each._replace(name=f"{each.name}{index}") for index, each in enumerate(drawn)]
        name, head = f"Rules{number}", f"package generated.p{package};\n\n"
        _write(folder / f"src/main/java/generated/p{package}/{name}.java", head + _main_class(name, methods))
        _write(folder / f"src/test/java/generated/p{package}/{name}Test.java", head + _test_class(name, methods, draw))


def _main_class(name, methods):
    members = [_member(f"public int {method.name}(int n)", method.body) for method in methods]
    return f"public class {name} {{\n" + "\n".join(members) + "}\n"


def _test_class(name, methods, draw):
    members = [f"    private final {name} rules = new {name}();\n"]
    for method in methods:
        for index, check in enumerate(_checks(method, draw)):
            members.append(_member(f"@Test\n    void {method.name}Case{index}()", check))
    imports = "import static org.junit.jupiter.api.Assertions.*;\n\nimport org.junit.jupiter.api.Test;\n\n"
    return f"{imports}class {name}Test {{\n" + "\n".join(members) + "}\n"


def _checks(method, draw):
    """A method is tested at its edge, away from it, with an assertion that says little, or not at all."""
    usual = [draw.randrange(1, method.edge), method.edge + draw.randint(10, 60)]
    [care] = draw.choices(["edge", "usual", "weak", "none"], [5, 3, 1, 1])
    if care == "weak":
        return [f"assertTrue(rules.{method.name}({usual[1]}) >= 0);"]
    inputs = {"edge": [*usual, method.edge, method.edge + 1], "usual": usual, "none": []}[care]
    return [f"assertEquals({method.result(n)}, rules.{method.name}({n}));" for n in inputs]


def _member(head, body):
    lines = "".join(f"        {line}\n" for line in body.splitlines())
    return f"    {head} {{\n{lines}    }}\n"


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
