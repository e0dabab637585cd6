"""The rules of `matching.yaml`. Each looks at two members, and says why they are one thing.

`compare` picks the rules for a pair's kinds: `sites`, `projects`, `large_sites`, `references` or
`relations`. `differences` says what keeps two members apart, whatever links them.
"""
