"""The Battle of the Bismarck Sea, a campaign for Down in Flames."""

from airsim.bismarck.aircraft import Altitude
from airsim.bismarck.campaign import open_campaign
from airsim.bismarck.victory import grade, score

__all__ = ["Altitude", "grade", "open_campaign", "score"]
