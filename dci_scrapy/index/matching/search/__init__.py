"""Finds the pairs of members that are worth comparing, without looking at the whole index.

`blocking` says under which blocks a member is filed, and `stores` what holds them. `loading` fetches
blocks as they are needed, and leaves out false `pins`. `finding` and `keys` pair the members up.
"""
