version: "3.1"

intents:
  - start_over
  - nlu_fallback
  - qabot_pick # a press of one of qabot's buttons

entities:
  - qabot_id

actions:
  - action_qabot

# qabot fills whichever of these are declared.
slots:
  qabot_kind:
    type: any
    mappings: [{type: custom}]
  qabot_entry:
    type: any
    mappings: [{type: custom}]
  qabot_confidence:
    type: any
    mappings: [{type: custom}]
  qabot_handoff:
    type: any
    mappings: [{type: custom}]

responses:
  utter_restart:
    - text: Let's start again. What would you like to know?

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
