"""Carries people's decisions about suggestions over to a connector's new id."""

from dataclasses import replace

from sqlalchemy import Connection

from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.loader import connector_files
from dci_scrapy.model.document import document_id
from dci_scrapy.store import connectors, documents, suggestions
from dci_scrapy.store.suggestions import DecidedSuggestion
from dci_scrapy.text.hosts import same_site


def inherited_decisions(conn: Connection, heir: Connector, config_dir: str) -> list[DecidedSuggestion]:
    """Returns the decisions about suggestions that a connector with no file made on the heir's website.

    They are needed before the heir reads a page, which is before a rename can be proven. Each is
    rewritten for the heir's keys and documents, and still names the connector that made it.
    """
    others = [made for made in suggestions.decided(conn).values() if made.connector != heir.id]
    if not others:
        return []
    orphans = {made.connector for made in others}.difference(connector_files(config_dir))
    urls = {state.id: state.url for orphan in orphans for state in documents.of_connector(conn, orphan)}
    inherited = []
    for made in others:
        url = urls.get(made.decision.document_id)
        if url is None or not same_site(url, heir.absolute("/")):
            continue
        proposal = made.decision.proposal
        key = f"{heir.namespace}:{proposal.key.partition(':')[2]}"
        new_record = replace(proposal.new_record, key=key) if proposal.new_record else None
        proposal = proposal._replace(key=key, new_record=new_record)
        decision = made.decision._replace(proposal=proposal, document_id=document_id(heir.id, url))
        inherited.append(made._replace(decision=decision))
    return inherited


def keep_inherited_decisions(conn: Connection, heir: str, inherited: list[DecidedSuggestion]) -> None:
    """Makes those decisions the heir's own whose connector has proved to be renamed to it."""
    for made in inherited:
        if connectors.get(conn, made.connector).renamed_to == heir:
            suggestions.decide(conn, made._replace(connector=heir))
