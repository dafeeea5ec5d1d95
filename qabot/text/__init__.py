"""Reading English and Chinese text: normal forms, words, spelling."""
