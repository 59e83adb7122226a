"""Critics measured on samples, and training runs."""

from fractions import Fraction
from typing import TYPE_CHECKING

from tutor import solver
from tutor.lessons.quantities.arguments import distribution, number, whole
from tutor.lessons.quantities.first_course.critics import critic_formula, only_variable
from tutor.lessons.quantities.registry import HEAVY, Group, remembered
from tutor.notation import Value, vectorised
from tutor.solver import inputs

if TYPE_CHECKING:
    from tutor.solver.experiments import Loss, Optimiser, SampleCheck

_SAMPLES = Fraction(200_000)

trying = Group("샘플과 학습 실험")


@remembered
def _sampled(p: Value, q: Value, critic: Value, size: Value) -> "SampleCheck":
    from tutor.solver.experiments import MAX_SAMPLES

    node = critic_formula(critic)
    curve = vectorised(node, only_variable(node))
    return solver.sample_check(curve, distribution(p), distribution(q), whole(size, 2, MAX_SAMPLES))


@trying(
    "sample_gap(진짜, 가짜, 식[, 개수])",
    "샘플(없으면 20만 개씩)로 잰 점수 차. 언제나 같은 샘플을 뽑아요",
    "sample_gap(normal(0, 1), normal(0, 2), -abs(x)) → 0.8008",
    cost=HEAVY,
)
def sample_gap(p: Value, q: Value, critic: Value, size: Value = _SAMPLES) -> float:
    return _sampled(p, q, critic, size).gap


@trying(
    "sample_error(진짜, 가짜, 식[, 개수])",
    "샘플로 잰 점수 차의 표준오차",
    "sample_error(normal(0, 1), normal(0, 2), -abs(x)) → 0.003015",
    cost=HEAVY,
)
def sample_error(p: Value, q: Value, critic: Value, size: Value = _SAMPLES) -> float:
    return _sampled(p, q, critic, size).standard_error


@trying(
    "sample_w1(진짜, 가짜[, 개수])",
    "같은 샘플을 작은 것끼리 짝지어 잰 바서슈타인 거리",
    "sample_w1(normal(0, 1), normal(0, 2)) → 0.8008",
    cost=HEAVY,
)
def sample_w1(p: Value, q: Value, size: Value = _SAMPLES) -> float:
    return _sampled(p, q, Fraction(0), size).w1


@remembered
def _run(loss: "Loss", optimiser: "Optimiser", start: Value) -> Value:
    run = solver.train_gan(loss, inputs.within(number(start), -100, 100, "start"), optimiser)
    return tuple(zip(range(len(run.theta)), run.theta.tolist(), run.estimate.tolist(), strict=True))


def _offer_run(name: str, loss: "Loss", optimiser: "Optimiser", end: int, description: str) -> None:
    """`end` is where θ comes to rest from 4, for the reference's example."""
    register = trying(f"{name}(처음 θ)", description, f"round({name}(4)[120][2]) → {end}", cost=HEAVY)
    register(lambda start: _run(loss, optimiser, start))


_offer_run("wgan_run", "wasserstein", "sgd", 0, "1차원 WGAN의 학습 기록. (걸음, θ, 판별기가 잰 W₁)의 목록")
_offer_run("gan_run", "minimax", "sgd", 4, "원래의 최소최대 손실과 SGD로 학습한 기록. (걸음, θ, 판별기가 잰 JS)의 목록")
_offer_run(
    "nonsaturating_run", "non-saturating", "sgd", 0, "gan_run에서 생성기의 손실만 포화하지 않는 것으로 바꾼 기록"
)
_offer_run("rmsprop_run", "minimax", "rmsprop", 0, "gan_run에서 생성기의 SGD만 RMSprop으로 바꾼 기록")
