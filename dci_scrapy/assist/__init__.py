"""Suggested values, and a language model that may point at a page's words. docs/model.md is the manual.

Nothing here touches the network or a store: `crawl/assistant.py` brings the reply and keeps the outcome.

question    decides whether to ask about a page, and words the question
reply       reads the model's answer into pointers
page_text   finds a pointer's words on the page
values      reads a value from those words, with figures and foreign_words
objections  refuses a value that is not the site's
believing   places each believed value on a record
amending    adds what is accepted or may skip review to a page's records
"""
