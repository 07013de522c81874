"""The Battle of the Bismarck Sea, a campaign for Down in Flames.

>>> referee = Referee()
>>> freighter = bismarck.open_campaign(referee).ship("F1")
>>> after = odds(referee, bismarck.bombard, freighter, cards=3, bombers=2)
>>> f"{float(after.chance(lambda ship: ship.is_afloat)):.0%}"
'33%'
>>> bismarck.grade(referee, 10).allied
'Appalling'
"""

from airsim.bismarck.aircraft import Altitude
from airsim.bismarck.bombing import bombard
from airsim.bismarck.campaign import open_campaign
from airsim.bismarck.victory import grade, score
from airsim.display import offer_only_all

__all__ = ["Altitude", "bombard", "grade", "open_campaign", "score"]
offer_only_all(globals())
