import pytest

from blof.match.match import Match


@pytest.fixture
def bots_say(monkeypatch):
    def script(**answers):
        def bot_move(match, seat):
            legal = match.view(seat).moves
            wanted = [m for m in legal if m == answers.get(match.view(None).step, "pass")]
            return (wanted or legal)[0]

        monkeypatch.setattr(Match, "bot_move", bot_move)

    return script
