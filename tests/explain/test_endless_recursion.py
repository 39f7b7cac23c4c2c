from support import judged, save

# It ends on every amount but 4,000, and goes a level deeper for each unit.
DEEP = """
    def coinChange(coins, amount):
        def count(left):
            return 0 if left == 0 and amount != 4000 else 1 + count(left - 1)
        return count(amount)
"""
SPEC = """
    extends: coin-change
    name: deep
    cases: [{name: endless, coins: [1, 5000], amount: 4000}]
"""


def test_a_recursion_that_is_only_deep_is_never_shown_as_the_endless_one(tmp_path):
    spec = save(tmp_path, SPEC, "spec.yaml")
    result = judged(save(tmp_path, DEEP), spec, cases=("endless",), explain=True)
    assert result.counterexample.failure.error == "RecursionError"
    assert result.counterexample.args[1] == 4000
