"""The console's API, for programs that hold the admin secret."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Depends, Request

from qabot.connectors.console.door import ROOT, Door
from qabot.connectors.console.erasing import erase
from qabot.connectors.console.workbench import Workbench
from qabot.connectors.server import bodies
from qabot.connectors.server.service import Service


class Customer(bodies.Body):
    session: bodies.Name


def router(service: Service, door: Door, benches: Mapping[str, Workbench]) -> APIRouter:
    async def admit(request: Request) -> None:
        door.admit_program(request)

    routes = APIRouter(prefix=f"{ROOT}/api", dependencies=[Depends(admit)], include_in_schema=False)

    @routes.get("/gaps")
    def gaps(bank: str | None = None) -> list[dict[str, Any]]:
        bench = benches[service.banks.find(bank).name]
        found, snapshot = bench.gaps(seconds=None).gaps, bench.snapshot()
        return [gap.to_json(snapshot.bank) for gap in found]

    @routes.post("/forget")
    def forget(customer: Customer) -> dict[str, int]:
        return {"deleted": erase(service, service.database.customer(customer.session))}

    return routes
