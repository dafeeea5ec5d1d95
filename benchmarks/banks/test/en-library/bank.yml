faqs:
  - id: hours
    question: Opening hours
    answer: We're open Monday to Thursday 9am to 8pm, Friday and Saturday 9am to 5pm, and Sunday 1 to 5pm.
  - id: get-card
    question: Getting a library card
    answer: Bring photo ID and proof of address to the front desk. Cards are free for city residents and $40 a year for everyone else.
  - id: lost-card
    question: Lost library card
    answer: Tell us right away so we can block it. A replacement is $2 at the front desk.
  - id: loan-limits
    question: Borrowing limits
    answer: You can have 30 items at a time. Books go out for 3 weeks and DVDs for 1 week.
  - id: renew
    question: Renewing books
    answer: Renew under My Account on our website or by phone, up to two times. You can't renew an item someone else is waiting for.
  - id: returns
    question: Returning books
    answer: Return items at any city branch. The drop box by the main entrance is open 24 hours.
  - id: fines
    question: Late fees
    answer: Overdue items cost 20 cents a day, up to $5 each. Children's books have no fines. Pay online or at the desk.
  - id: lost-book
    question: Lost or damaged books
    answer: We charge the list price plus a $5 processing fee. If you find a lost book within 90 days, we refund the price.
  - id: holds
    question: Placing a hold
    answer: Find the title in the online catalog and click Place Hold. We email you when it's ready and keep it on the pickup shelf for 7 days.
  - id: ebooks
    question: E-books and audiobooks
    answer: Install the Libby app and sign in with your card number. You can have 10 digital titles at once, and most work on Kindle.
  - id: printing
    question: Printing and copying
    answer: Black and white is 10 cents a page and color is 50 cents. Scanning to email is free.
  - id: computers
    question: Public computers
    answer: There are 24 PCs on the second floor with internet and Microsoft Office, free for 2 hours a day. Visitors without a card can ask for a guest pass.
  - id: study-rooms
    question: Study rooms
    answer: Reserve one free online for up to 3 hours, as much as two weeks ahead. Each seats six and has a whiteboard.
  - id: storytime
    question: Story time
    answer: Story time for ages 2 to 5 is on Tuesdays and Saturdays at 10:30am in the children's room. No sign-up needed.
  - id: donations
    question: Donating books
    answer: We take up to two boxes of books in good condition on Saturdays at the side door. No textbooks, encyclopedias or magazines, please.
