"""The benchmark's checks must refuse wrong answers, or its figures mean nothing."""

import unittest

from harness.answers import NO_LOOP, Bracket, Json, longest_claim, solve_claim
from harness.boards import Board, fault
from harness.process import BenchError, run

BOARD = Board(("--",))
LEFT = [[0, 0], [0, 1], [1, 1], [1, 0]]
BOTH = [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0]]


class Checks(unittest.TestCase):
    def test_each_kind_of_bad_loop_is_a_fault(self) -> None:
        square = [(0, 0), (0, 1), (1, 1), (1, 0)]
        self.assertIsNone(fault(Board(("41",)), square))
        self.assertIsNotNone(fault(Board(("40",)), square))
        off_board = [(row + 1, col) for row, col in square]
        for loop in (square[:2], square * 2, sorted(square), off_board):
            self.assertIsNotNone(fault(BOARD, loop), loop)

    def test_a_longest_reply_must_agree_with_its_loop(self) -> None:
        reply: Json = {"status": "optimal", "length": 6, "bound": 6, "loop": BOTH}
        self.assertEqual(longest_claim(BOARD, reply), Bracket(6, 6))
        lies: list[Json] = [{"loop": LEFT}, {"status": "none"}, {"loop": None, "length": None}]
        for lie in lies:
            self.assertRaises(BenchError, longest_claim, BOARD, reply | lie)

    def test_a_verdict_must_show_its_loops(self) -> None:
        reply: Json = {"status": "multiple", "loop": LEFT, "other": BOTH}
        self.assertEqual(solve_claim(BOARD, reply), Bracket(6))
        lies: list[Json] = [{"other": LEFT[::-1]}, {"other": None}, {"status": "unique"}]
        for lie in lies:
            self.assertRaises(BenchError, solve_claim, BOARD, reply | lie)

    def test_a_claim_must_overlap_what_is_known(self) -> None:
        known = Bracket(10, 14)
        self.assertTrue(Bracket(12, 12).overlaps(known))
        self.assertTrue(Bracket(NO_LOOP, 20).overlaps(known))
        for claim in (Bracket(8, 8), Bracket(16, 16), Bracket(NO_LOOP, NO_LOOP), Bracket(14, 12)):
            self.assertFalse(claim.overlaps(known), claim)

    def test_a_run_that_fails_or_hangs_is_an_error(self) -> None:
        self.assertRaises(BenchError, run, ["false"], "")
        self.assertRaises(BenchError, run, ["sleep", "60"], "", timeout=0.05)
