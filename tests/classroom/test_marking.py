from slidegui import solve
from slidegui.classroom.marking import Mark
from slidegui.puzzle.attempt import try_moves


def test_an_unproven_answer_is_not_given_as_the_shortest_length():
    best = solve("871602543", algorithm="greedy")
    marked = Mark(try_moves(best.board, best.problem.goal, best.moves), best)
    assert marked.attempt.reaches_goal and marked.optimal_length is None
