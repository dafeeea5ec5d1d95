faqs:
  - id: password
    questions:
      - Reset my password
      - Account locked
    answer: Go to reset.example.com and verify with your phone. New passwords need 14 characters, and a locked account unlocks itself after 15 minutes.
  - id: mfa-phone
    questions:
      - Move MFA to a new phone
    answer: Sign in at security.example.com, choose Add device and scan the code with Authenticator. If you no longer have the old phone, call IT on extension 4400 for a temporary pass.
  - id: vpn
    questions:
      - How do I connect to the VPN?
    answer: Open GlobalProtect, enter vpn.example.com and sign in with your work account. You need it for shared drives and the intranet when you're out of the office.
  - id: guest-wifi
    questions:
      - Wi-Fi for visitors
    answer: Visitors use the Office-Guest network. Reception gives out a code that lasts 24 hours.
  - id: printer
    questions:
      - How do I print?
      - Add a printer
    answer: Print to the FollowMe queue and tap your badge on any printer to release the job. Colour printing is on floor 3 only.
  - id: software
    questions:
      - How do I install software?
    answer: Approved apps like Zoom, Acrobat and VS Code are in Company Portal and don't need admin rights. For anything else, raise a ticket with your manager's approval.
  - id: laptop-broken
    questions:
      - My laptop is broken
    answer: Bring it to the IT desk on floor 2 between 9 and 5. We'll give you a loaner while it's repaired.
  - id: laptop-lost
    questions:
      - My laptop was lost or stolen
    answer: Call the 24-hour security line on extension 4911 straight away so we can wipe it remotely. For theft we also need a police report number.
  - id: phishing
    questions:
      - I got a suspicious email
      - Report phishing
    answer: Don't click anything; use the Report button in Outlook. If you already clicked a link, change your password and call extension 4911.
  - id: book-leave
    questions:
      - How do I request time off?
    answer: Submit it in Workday under Absence > Request, at least two weeks ahead. Your manager approves it there.
  - id: leave-allowance
    questions:
      - How many vacation days do I get?
    answer: Full-time staff get 25 days a year plus public holidays. You can carry over 5 days, to be used by 31 March. Your balance is in Workday.
  - id: sick
    questions:
      - What do I do if I'm sick?
    answer: Tell your manager before 10am and log it in Workday when you're back. You need a doctor's note after 3 days in a row.
  - id: parental
    questions:
      - Parental leave
    answer: Birth parents get 20 weeks at full pay and partners get 6. Adoption is covered too. Tell HR at least 10 weeks ahead.
  - id: payday
    questions:
      - When do we get paid?
    answer: Salaries are paid on the 25th of each month, or the Friday before if that's a weekend.
  - id: payslip
    questions:
      - Where is my payslip?
    answer: Payslips are in Workday under Pay > Documents, along with your year-end tax statement.
  - id: expenses
    questions:
      - How do I claim expenses?
    answer: Upload receipts to Concur within 60 days. Meals are capped at $60 a day and mileage is paid at 67 cents a mile.
  - id: remote
    questions:
      - Can I work from home?
      - Hybrid policy
    answer: You can work from home up to three days a week. Everyone is in the office on Tuesdays and Thursdays.
