from qabot.cli import main

main(prog_name="qabot")
