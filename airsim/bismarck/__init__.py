"""The Battle of the Bismarck Sea, a campaign for Down in Flames."""

from airsim.bismarck.aircraft import Altitude
from airsim.bismarck.bombing import bombard
from airsim.bismarck.campaign import open_campaign
from airsim.bismarck.victory import grade, score
from airsim.display import offer_only_all

__all__ = ["Altitude", "bombard", "grade", "open_campaign", "score"]
offer_only_all(globals())
