version: "3.1"

# Intents are for things the bot does. Questions, greetings included, belong in the bank.
nlu:
  - intent: start_over
    examples: |
      - restart this chat
      - 重新开始对话
