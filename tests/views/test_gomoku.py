from cart.rules import Gomoku

H8 = (124, 162)


def test_the_computer_opens_at_the_centre_and_undo_returns_to_the_player(player):
    player.open(Gomoku())
    player.until(lambda: player.game.moves)
    player.keys("LEFT RETURN")
    player.until(lambda: len(player.game.moves) == 3)
    played = list(player.game.moves)
    player.keys("Z Z")
    assert player.game.moves == ["h8"]
    player.keys("Y")
    assert player.game.moves == played


def test_undo_while_the_computer_thinks_cancels_its_reply(player):
    player.open(Gomoku(), side="black")
    player.keys("RETURN Z", together=True)
    player.wait(60)
    assert player.game.moves == []


def test_a_finger_places_a_ghost_first_and_a_mouse_does_not(player):
    player.open(Gomoku(), opponent="friend")
    player.tap(H8[0] + 14, H8[1])
    player.tap(*H8)
    assert player.game.moves == []
    player.tap(H8[0] + 3, H8[1] - 3)
    player.point(H8[0] + 14, H8[1])
    player.tap(H8[0] + 14, H8[1])
    assert player.game.moves == ["h8", "i8"]


def test_a_taken_point_is_refused_with_the_reason(player):
    player.open(Gomoku(), opponent="friend")
    player.keys("RETURN RETURN")
    assert player.scene.view.status() == "h8 is taken"
