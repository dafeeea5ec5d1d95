# Rasa's settings. qabot's own go in qabot.yml.
recipe: default.v1
assistant_id: qabot
language: en

# Whatever matches no intent becomes `nlu_fallback`, and data/rules.yml sends that to qabot.
# Keywords match anywhere in a message, so move to a trained classifier as you add intents.
pipeline:
  - name: KeywordIntentClassifier
    case_sensitive: false
  - name: FallbackClassifier
    threshold: 0.5

policies:
  - name: RulePolicy
    core_fallback_action_name: action_qabot
