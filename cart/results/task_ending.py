"""What the result card of a day's task says, and who has won the day."""

from datetime import date
from typing import Any

from cart.library.days import ONE_DAY, Days
from cart.library.library import Library
from cart.play import marks, words
from cart.play.goal import Goal
from cart.play.result import PAR, with_commas
from cart.play.session import Session
from cart.play.specs import SPECS
from cart.results.ending import Ending, Remark
from cart.rules.phrase import NOTHING, Phrase, listed


def days_winner(days: Days, day: date) -> Phrase:
    """Words on who won more of the day's tasks, the player or their friend.

    They are empty until the player has finished each task that the friend tried.
    """
    tasks = [(spec, days.task(day, spec.name)) for spec in SPECS.values()]
    dared = [task for _, task in tasks if task.friends]
    if not dared or not all(task.is_done or task.has_ending for task in dared):
        return NOTHING
    leads = [marks.lead(spec, task.mark, task.friends) for spec, task in tasks]
    own, theirs = leads.count(1), leads.count(-1)
    if own > theirs:
        return Phrase("You win the day, {own} to {theirs}", own=own, theirs=theirs)
    if own < theirs:
        return Phrase("Your friend wins the day, {theirs} to {own}", own=own, theirs=theirs)
    return Phrase("The day is a draw, {own} all", own=own)


def task_ending(library: Library, session: Session[Any], goal: Goal[Any]) -> Ending:
    """Work out what the result card says of a try at a daily task, which has ended."""
    spec, notes, result, days = session.spec, session.notes, session.result, library.past.days()
    task = days.task(day := date.fromisoformat(notes.day), spec.name)
    game = library.past.summary(library.id_of(session) or "")
    number, chief = task.number_of(game) if game else None, spec.counter
    if number is not None:
        chief = spec.task_measure._replace(show=with_commas, formula=lambda _: number)
    remarks = [Remark(words.stage_ending(goal, session.game, result, notes))]
    if notes.coached:
        remarks = [Remark(Phrase("Solution earns no star. Restart, and try it"))]
    if task.mark and task.mark.number not in (None, number):
        remarks.append(Remark(Phrase("Your best is {best}", best=marks.figure(spec, task.mark))))
    if task.friends:
        is_ahead = marks.lead(spec, task.mark, task.friends) > 0
        remarks.append(Remark(marks.comparison(spec, task.mark, task.friends), is_ahead))
    if winner := days_winner(days, day):
        remarks.append(Remark(winner))
    if notes.own_stars and day in days.earned and day >= days.today - ONE_DAY:
        remarks.append(Remark(listed(Phrase("Day earned"), words.streak(days.streak)), True))
    if notes.par and number is not None:
        remarks.insert(0, Remark(Phrase("Par is {par}", par=PAR.show(notes.par))))
    return Ending(words.headline(spec, result, notes), chief, remarks, [], None)
