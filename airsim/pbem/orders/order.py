"""An order as it was read, with what is known of the mail that brought it."""

from dataclasses import dataclass
from enum import StrEnum

from airsim.pbem.gunnery import StandingOrder
from airsim.pbem.plots import Plot


class Footing(StrEnum):
    """How some cards stand in their mail."""

    PLAIN = "plain"
    BELOW = "below"  # Under other words, which could be the heading of a quotation.
    LOOSE = "loose"  # Among chat, or with neither a pilot nor a turn.
    QUOTED = "quoted"  # In a quotation, with no order for that plane outside it.
    MENTIONED = "mentioned"  # Quoted beside a fresh order, or disowned.
    CHAT = "chat"  # The words of a mail with no cards in it.


@dataclass(frozen=True)
class Order:
    """What was read for one plane, from these `words`.

    With a `doubt` it has no `plot`, but it may have `options`: the plots that it could mean.

    Its mail was `dated` so. It came between `earliest`, if that differs, and `received`, and it
    reached the desk when it was `seen`, in the turn's numbered `batch`. Times are in ISO form.

    The umpire may excuse an order that is late or from somebody else. One of his own making
    `settles` the query of that name.
    """

    words: str
    turn: int | None = None
    pilot: str = ""
    plot: Plot = ()
    doubt: str = ""
    options: tuple[Plot, ...] = ()
    footing: Footing = Footing.PLAIN
    notes: tuple[str, ...] = ()
    deck: str = ""
    remark: str = ""
    fire: StandingOrder | None = None
    is_leaving: bool = False

    sender: str = ""
    dated: str = ""
    earliest: str = ""
    received: str = ""
    seen: str = ""
    batch: int = 0
    may_be_quoted: bool = False

    is_excused: bool = False
    settles: str = ""

    @property
    def readings(self) -> tuple[Plot, ...]:
        return (self.plot,) if self.plot else self.options

    @property
    def is_umpires(self) -> bool:
        """Did the umpire choose it, or put it in with no sender and no date?"""
        return bool(self.settles) or not (self.sender or self.dated or self.received)
