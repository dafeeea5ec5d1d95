# Serves POST /webhooks/rest/webhook under `rasa run`.
rest:
