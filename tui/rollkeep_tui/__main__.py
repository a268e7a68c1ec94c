from rollkeep_tui.cli import main

main()
