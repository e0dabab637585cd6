"""Questions put to the published index. Nothing here prints or speaks HTTP."""
