faqs:
  - id: hours
    question: When are you open?
    answer: Tuesday to Sunday, 10am to 5pm, with last entry at 4:15. Closed on Mondays and 25 December.
  - id: tickets
    question: How much are tickets?
    answer: Adults $14, students and over-65s $9, under-16s free. Buy online or at the door.
  - id: photos
    question: Can I take photos?
    answer: Yes, without flash or tripods.
  - id: access
    question: Is the museum wheelchair accessible?
    answer: Yes. There is a ramp on King Street, a lift to every floor and free wheelchairs to borrow.
  - id: cafe
    question: Is there a café?
    answer: Yes, on the ground floor, serving coffee, cakes and light lunches until 4pm.
