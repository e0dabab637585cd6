"""Decides which records are one thing.

1. `features` reads each member's values into one spelling, as its `Facts`.
2. `blocking` files the facts under blocks, such as a site code or a map cell.
3. `search` loads a member's blocks and compares it with the others there. The rules in `keys`,
   `sites`, `projects`, `references` and `relations` draw `links` between them.
4. `clustering` follows the links, strongest first, unless `differences` stop it.
5. `resolving` makes an entity of each cluster, and lists the pairs that wait for review.
"""
