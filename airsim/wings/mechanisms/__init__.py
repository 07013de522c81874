"""A mechanism is one kind of mission or piece: its rules, game steps, events and bot.

A scenario's file switches each on by its words, and any can be combined with any other.
"""
