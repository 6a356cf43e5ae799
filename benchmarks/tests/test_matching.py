import unittest

from harness.matching import match

from .support import mutant


class MatchingTest(unittest.TestCase):
    def test_swapped_verdicts_on_one_line_are_two_disagreements(self):
        ours = [mutant("missed", 20), mutant("caught", 10)]
        found = match(ours, [mutant("missed", 1), mutant("caught", 2)]).disagreements
        self.assertEqual([((10,), (1,)), ((20,), (2,))], [(p.ours.order, p.theirs.order) for p in found])
        self.assertFalse(any(pair.sure for pair in found))

    def test_a_site_that_one_tool_left_out_invents_no_disagreement(self):
        matching = match([mutant("caught", 1), mutant("missed", 2)], [mutant("missed")])
        self.assertEqual([], matching.disagreements)
        self.assertEqual([mutant("caught", 1)], matching.only_ours)

    def test_mutants_of_another_place_or_family_do_not_match(self):
        for other in [{"line": 8}, {"method": "fee(J)I"}, {"class_name": "B"}, {"family": "x"}]:
            with self.subTest(other):
                matching = match([mutant("caught")], [mutant("caught", **other)])
                self.assertEqual(([], 1), (matching.pairs, len(matching.only_theirs)))
