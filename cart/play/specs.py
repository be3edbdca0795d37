"""The four games' specs, by name."""

from typing import Any

from cart.play.fifteen import FifteenSpec
from cart.play.gomoku import GomokuSpec
from cart.play.snake import SnakeSpec
from cart.play.spec import Spec
from cart.play.twenty48 import Twenty48Spec

SPECS: dict[str, Spec[Any]] = {
    spec.name: spec for spec in (Twenty48Spec(), SnakeSpec(), FifteenSpec(), GomokuSpec())
}
