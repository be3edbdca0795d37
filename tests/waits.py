"""What tests wait for. Each wait fails if its condition does not come."""

SAVE_FRAMES = 40  # The game promises to save twice a second.


def await_save(player):
    """Until the game's next regular save is over, whether or not the store took it."""
    app, writes, last = player.app, player.library.writes, player.app._last_save
    player.until(lambda: app._last_save != last and not writes._saving, most=SAVE_FRAMES)


def await_ending(player):
    """Until the game has ended and is saved, and presses count again."""
    player.until(lambda: player.table.has_ended)
    await_save(player)
    await_presses(player)


def await_presses(player):
    """Until presses count again, after an ending or a question."""
    player.until(lambda: not player.scene.is_guarded, most=60)


def await_card(player):
    """Returns the result card, once it has risen."""
    player.until(lambda: player.scene.card and player.scene.card.has_risen)
    return player.scene.card


def await_count(player):
    """Returns the result card, once its figure has counted up."""
    card = await_card(player)
    player.until(lambda: not card._is_counting, most=60)
    return card


def await_menu(player):
    """Until the menu has looked up its levels, stars and badges, as they are today."""
    menu, today = player.scene, player.library.clock.today
    player.until(lambda: not menu._look_ups and menu._today.date == today(), most=30)


def await_goals(player):
    """Until a day's page has read the goals of its four tasks."""
    player.until(lambda: len(player.scene.goals) == 4, most=9)
