"""The doctor's verdict on whether a machine keeps up."""

import pytest

from companion.appliance.checks import Advice
from companion.doctor.speed import Speed, assess


def test_a_quick_machine_keeps_up():
    assert assess(Speed(0.5, 0.9)) == "it keeps up: a second of speech takes 0.50 s to hear and 0.90 s to make"


@pytest.mark.parametrize(("speed", "trouble"), [(Speed(1.2, 0.5), "falls behind"), (Speed(0.5, 1.2), "start late")])
def test_a_slow_machine_is_told_which_half_is_slow(speed, trouble):
    with pytest.raises(Advice, match=trouble):
        assess(speed)
