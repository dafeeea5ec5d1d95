faqs:
  - id: how-to-apply
    questions:
      - How do I apply?
    answer: Apply at apply.example.com or through the Common App. You'll need your transcript, a 650-word essay and one teacher recommendation.
  - id: deadline
    questions:
      - When is the application deadline?
    answer: Early action closes on November 1 and regular decision on January 15, both at 11:59pm Eastern.
  - id: app-fee
    questions:
      - Is there an application fee?
      - Fee waiver
    answer: The fee is $65. We waive it for veterans and for anyone eligible for free school lunch; tick the waiver box on the form.
  - id: decision
    questions:
      - When will I get my decision?
    answer: Early action results are posted in the applicant portal on December 15 and regular results on March 20. We don't give them by phone.
  - id: grades
    questions:
      - What GPA do I need?
    answer: The minimum is 3.0 unweighted. Last year's admitted students averaged 3.6.
  - id: sat
    questions:
      - Do you require the SAT or ACT?
    answer: No, we're test-optional. If you want to send scores, our school code is 4172 and we superscore.
  - id: english
    questions:
      - English language requirements
      - Do I need IELTS?
    answer: Non-native speakers need IELTS 6.5, TOEFL 90 or Duolingo 120. This is waived after three years at a school that teaches in English.
  - id: tuition
    questions:
      - How much is tuition?
    answer: Tuition is $12,400 a year in-state and $29,800 for out-of-state and international students.
  - id: scholarships
    questions:
      - Do you offer scholarships?
    answer: Every applicant is considered automatically for merit awards of $2,000 to $10,000 a year. They renew if you keep a 3.2 GPA.
  - id: financial-aid
    questions:
      - How do I apply for financial aid?
      - Need-based aid
    answer: File the FAFSA by February 1 to be considered for grants, loans and work-study. Aid letters go out in April.
  - id: transfer
    questions:
      - Can I transfer from another college?
    answer: Yes, once you have 24 credits. We accept up to 64 credits with a grade of C or better, and transfer applications close on April 1.
  - id: defer
    questions:
      - Can I defer my offer?
    answer: You can postpone your start by one year if you ask by June 1 and have paid your deposit. You can't enroll at another college in that time.
  - id: housing
    questions:
      - Is housing guaranteed?
      - Dorms
    answer: All first-years get a room on campus if they apply by May 15. A shared room with a meal plan is $11,200 a year.
  - id: visit
    questions:
      - Can I visit the campus?
    answer: Student-led tours run on weekdays at 10am and 2pm and last 90 minutes. Book at visit.example.com; you can bring two guests.
  - id: visa
    questions:
      - How do I get a student visa?
    answer: After you accept, upload your passport and proof of funds and we'll issue your I-20 in 10 business days. Use it to book an F-1 interview at a US embassy.
