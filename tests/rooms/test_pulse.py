"""A connection that has died in silence is replaced, and one that is only slow is not."""

from blof.rooms.pulse import Pulse


def connected_after(ticks):
    pulse = Pulse()
    assert not any(pulse.tick() for _ in range(ticks))
    pulse.connected()
    return pulse


def ticks_until(pulse, advice):
    return next(count for count in range(1, 100) if pulse.tick() == advice)


def test_a_dead_connection_is_given_up_two_seconds_after_its_last_word():
    pulse = connected_after(1)
    assert (ticks_until(pulse, "ping"), ticks_until(pulse, "redial")) == (8, 12)


def test_an_attempt_that_hangs_is_cut_short_once_so_that_a_slower_network_still_connects():
    pulse = connected_after(1)
    pulse.lost()
    assert ticks_until(pulse, "redial") == 20
    pulse.lost()
    assert not any(pulse.tick() for _ in range(60))


def test_a_quiet_relay_that_answers_its_pings_is_kept():
    pulse = connected_after(1)
    for _ in range(5):
        ticks_until(pulse, "ping")
        assert not any(pulse.tick() for _ in range(11))
        pulse.heard()


def test_a_slow_network_gets_as_long_for_an_answer_as_it_took_to_connect():
    pulse = connected_after(35)
    ticks_until(pulse, "ping")
    assert ticks_until(pulse, "redial") == 35
