"""`qabot rasa`: writes Rasa's side of the connection. It works without rasa-sdk installed."""
