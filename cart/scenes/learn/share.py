"""Sending a stage or a puzzle as a link."""

from typing import Any

from cart.console.layout import row
from cart.console.widgets import Button
from cart.play.spec import Spec
from cart.rules.phrase import Phrase
from cart.scenes.game.share import FIRST_ROW_Y, Sending, file_name
from cart.scenes.shell import Shell
from cart.stages import Stage, links
from cart.views import LOOKS


class ShareStage(Sending):
    """The page from which the player sends a friend a link to `stage`, a stage or a puzzle."""

    def __init__(self, shell: Shell, spec: Spec[Any], stage: Stage) -> None:
        super().__init__(shell, Phrase("Share"), LOOKS[spec.name].world, stage.title)
        self._record = links.record_of(stage)
        task = stage.goal.progress(stage.deal())
        self.line = Phrase("Quartet {game}: {task}. Can you do it?", game=spec.title, task=task)
        self._words = Phrase(
            "The link sets your friend this very task, from its start. They can follow it, or give "
            "it to Open, in History."
        )

    def buttons(self) -> list[Button]:
        box = row(FIRST_ROW_Y, 1, margin=8)[0]
        return [Button(box, Phrase("Challenge a friend"), self._challenge), *self.foot()]

    def _challenge(self) -> None:
        self.send(self.line, file_name(self._record), self._record.text())
