"""What two players with only links between them do, for the tests of games by link."""

from tests.playing import saved_file


def saved_message(player):
    """The text file beside the record that the page names."""
    return saved_file(player).with_suffix(".txt")


def send(player, moves=""):
    player.click(moves)
    player.press("Send")
    message = saved_message(player)
    kept = message.with_name(f"{len(list(message.parent.iterdir()))}.txt")
    kept.write_bytes(message.read_bytes())
    player.press("Back")
    return kept


def follow(player, message):
    """Returns what the player is told."""
    player.shell.notices.waiting.clear()
    player.drop(message)
    return " ".join(player.shell.notices.waiting)


def games(player):
    return player.library.past.history("gomoku")


def begin(player, **options):
    player.start("gomoku", opponent="link", **{"side": "black"} | options)


def play_out(ann, ben, moves):
    for number, move in enumerate(moves.split()):
        sender, receiver = (ben, ann) if number % 2 else (ann, ben)
        message = send(sender, move)
        assert follow(receiver, message) == ""
    return message
