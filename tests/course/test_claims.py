"""What the lessons say in words, with no placeholder to keep it true, holds on every variant."""

import pytest

from tutor.lessons.quantities.scope import scope_for
from tutor.lessons.quantities.variants import variants

CLAIMS = {
    "alpha-dial": [
        "jumps(target) and -1 < jump_before < jump < jump_after < 1",
        "abs(fit_normal(target, 1)[1] + peak) < 0.1",
        "abs(fit_normal(target, -1)[2] - target_std) < 0.0001",
        "len(normal_minima(target, round(jump, 1))) = 3",
        "abs(e_middle - e_heads / (e_heads + e_tails)) < 0.0001 and abs(e_middle - m_middle) > 0.04",
    ],
    "binomial-dial": [
        "d_middle < d_high and 0 < split < probe < 1",
        "middle + 0.02 < best_at_probe < high - 0.02",
        "jumps(even_target) and even_jump > 0",
    ],
    "three-piles": [
        "gap(real, fake, places, best_scores) = cost and path_slope = 1",
        "idle < 6 and gap(real, fake, places, best_scores + each(if(k > idle, 1, 0), k, places)) = cost",
    ],
    "rice-prices": [
        "allowed(villages, full) and allowed(villages, modest) and allowed(villages, shifted)",
        "greedy[3] - greedy[2] > km_bc and greedy[3] > km_c and greedy[2] <= km_b",
        "profits[2] < profits[1] and profits[1] = cost and profits[3] = cost",
    ],
    "two-gaussians": [
        "gap(real, fake, best_critic) = distance and not allowed(parabola)",
        "parabola_gap < distance < 2 * parabola_gap",
        "abs(sampled_best - distance) < 3 * sampled_error",
        "abs(sampled_best - sampled_distance) < 0.001",
    ],
    "wgan-critic": [
        "abs(wgan_run(away)[rounds][2]) < 0.2 and gan_run(away)[rounds][2] > away - 0.3",
        "abs(nonsaturating_run(away)[rounds][2]) < 0.2 and abs(rmsprop_run(away)[rounds][2]) < 0.2",
    ],
}


@pytest.mark.parametrize("lesson", CLAIMS)
def test_the_claims_hold_on_every_variant(shipped, lesson):
    bundle = shipped.bundle(lesson)
    scopes = [scope_for(bundle, givens) for givens in variants(bundle, 100)]
    assert len(scopes) > 1
    assert [(scope.givens, claim) for scope in scopes for claim in CLAIMS[lesson] if not scope.holds(claim)] == []


def test_the_wgan_lesson_counts_the_critic_steps_that_the_experiment_takes(shipped):
    from tutor.solver.experiments import CRITIC_STEPS

    assert scope_for(shipped.bundle("wgan-critic"), {}).value("critic_steps") == CRITIC_STEPS
