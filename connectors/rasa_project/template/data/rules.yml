version: "3.1"

rules:
  - rule: Answer a question from the bank
    steps:
      - intent: nlu_fallback
      - action: action_qabot

  - rule: Answer a press of one of qabot's buttons
    steps:
      - intent: qabot_pick
      - action: action_qabot

  - rule: Forget the conversation
    steps:
      - intent: start_over
      - action: action_restart
