"""Whole rooms on a fake clock, with everything going wrong: does a table stall, or a screen see too much?"""
