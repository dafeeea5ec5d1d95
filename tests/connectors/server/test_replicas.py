from qabot.connectors.storage.query_log import queries


def test_one_conversation_carries_on_across_two_replicas(serve, small_bank, database_url):
    options = {"env": {"QABOT_DATABASE_URL": database_url}, "banks": {"small": small_bank}}
    first, second = serve(**options), serve(**options)

    offer = first.http.post("/chat/ask", json={"text": "Pay bill"}).json()
    answer = second.http.post("/chat/ask", json={"text": "2", "session": offer["session"]}).json()
    feedback = {"reply_id": answer["reply_id"], "rating": "up"}
    first.http.post("/chat/feedback", json=feedback).raise_for_status()

    chosen = offer["options"][1]["id"]
    second.service.log.write()
    asked, answered = first.rows(queries)
    assert (asked.picked, answered.entry_id, answered.feedback) == (chosen, chosen, "up")


def test_an_outage_costs_memory_and_nothing_else(serve, small_bank, postgresql, eventually):
    options = {"env": {"QABOT_DATABASE_URL": postgresql.new_database()}}
    server = serve(**options, banks={"small": small_bank})
    server.ask("Pay bill", session="ann")

    postgresql.stop()
    try:
        assert not server.ask("1", session="ann")["text"].startswith("Use ")
        reply = server.ask("When are you open?", session="ann")
        assert reply["entry_id"] == "hours"
        assert server.http.get("/healthz").json()["status"] == "degraded"
        feedback = {"reply_id": reply["reply_id"], "rating": "up"}
        assert server.http.post("/v1/feedback", json=feedback).status_code == 503

        started_meanwhile = serve(**options, banks={"small": small_bank})
        visit = started_meanwhile.http.post("/chat/ask", json={"text": "Paying by card"})
        assert visit.json()["text"] == "Use any card."
    finally:
        postgresql.start()

    eventually(lambda: server.service.database.is_up)
    assert server.ask("1", session="ann")["text"].startswith("Use ")
    assert reply["reply_id"] in [row.id for row in server.rows(queries)]
