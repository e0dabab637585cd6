"""Decides which records are one thing.

A published record is a *member*. Members pass through these stages:

1. `features` reads each member's values into one spelling, as its `Facts`.
2. `search` files the facts under blocks, such as a site code or a map cell, and finds the pairs
   that share one.
3. `rules` compare each pair, and may draw one of the `links` between the two.
4. `clustering` follows the links, strongest first, unless a difference stops it.
5. `resolving` makes an entity of each cluster, and `reviews` lists the pairs that are left in doubt.

`policy` holds the settings and decisions that every stage obeys.
"""
