# Accounts, payments and products. orders.yml explains how an entry is written.

faqs:
  - id: reset-password
    questions:
      - How do I reset my password?
      - I forgot my password
      - I can't log in
      - locked out of my account
      - the reset email never came
      - I want to change my password
    answer: >-
      Choose **Forgot password** on the sign-in page and we will email you a link
      to set a new one, which also unlocks your account. The link works for one
      hour. If you can't see the email, look in your spam folder.
    links:
      - title: Reset your password
        url: https://shop.example.com/account/reset

  - id: delete-account
    questions:
      - How do I delete my account?
      - close my account
      - Please erase my personal data
      - I want my profile removed for good
    not_questions:
      - How do I create an account?
    answer: >-
      Open **My account > Privacy** and choose **Delete account**. We erase your
      personal data within 30 days, apart from invoices we must keep by law.
      This can't be undone.

  - id: unsubscribe
    questions:
      - How do I unsubscribe from your emails?
      - stop sending me marketing
      - take me off the mailing list
      - I get too many newsletters from you
      - no more promotional emails please
    not_questions:
      - How do I sign up for the newsletter?
      - I want to receive your newsletter
    answer: >-
      Choose **Unsubscribe** at the bottom of any newsletter, or switch them off
      under **My account > Notifications**. You will still get emails about your
      orders.

  - id: payment-methods
    questions:
      - How can I pay?
      - Which payment methods do you accept?
      - do you take PayPal
      - can I use a credit card
      - Is cash on delivery an option?
      - do you accept Amex or Apple Pay
      - can I pay in instalments
    answer: >-
      We accept Visa, Mastercard, American Express, PayPal, Apple Pay, Google Pay
      and our own gift cards. We don't take cash on delivery or payment in
      instalments.

  # Put quotes around a question that has a colon or a hash sign in it.
  - id: payment-declined
    questions:
      - Why was my payment declined?
      - "Error: card declined"
      - my payment won't go through
      - checkout fails when I try to pay
      - The site keeps rejecting my card
    answer: >-
      Check that the card details and billing address match your bank's records,
      and approve the payment in your banking app if it asks. If it still fails,
      try another card or PayPal. We never charge you for a declined payment.
    follow_ups: [payment-methods, human]

  - id: discount-code
    questions:
      - How do I use a discount code?
      - my promo code isn't working
      - where do I enter a coupon
      - Can I combine two codes?
      - it says my discount is invalid
      - the code doesn't take anything off the price
    answer: >-
      Type the code into the **Discount code** box at checkout and choose
      **Apply**. You can use one code per order. Codes don't work on sale items
      or gift cards, or after their end date.

  - id: gift-cards
    questions:
      - Do you sell gift cards?
      - How do I redeem a gift card?
      - check my gift card balance
      - do gift vouchers expire
    answer: >-
      We sell gift cards by email, worth 10 to 200 euros or dollars, and they
      never expire. To spend one, enter its number at checkout. You can see what
      is left on it under **My account > Gift cards**.

  - id: invoice
    questions:
      - Where can I get an invoice?
      - I need a receipt for my order
      - can you send me proof of purchase
      - Can the invoice show my company name?
    answer: >-
      Open **My account > Orders** and choose **Download invoice** for a PDF. You
      can add a company name and tax number there before you download it.

  - id: size-guide
    questions:
      - Which size should I choose?
      - do you have a size chart
      - Do your clothes run small?
      - I'm between two sizes
      - what are the measurements of a medium
      - should I get a small or a large
    answer: >-
      Measure your chest, waist and hips and compare them with this chart. Our
      clothes are true to size. If you are between two sizes, take the larger.
    # A picture to show with the answer.
    image: https://shop.example.com/images/size-chart.png

  - id: back-in-stock
    questions:
      - When will an item be back in stock?
      - the thing I want is sold out
      - Can you tell me when my size is available again?
      - are you going to restock
      - will you be getting more of these in
    answer: >-
      Most items are back within 2 to 4 weeks. Pick your size on the product page
      and choose **Notify me**, and we will email you as soon as it arrives.

  # `enabled: false` switches an entry off without deleting it.
  # Remove that line when the season starts.
  - id: holiday-deadline
    questions:
      - What is the last day to order for Christmas?
      - will it arrive before Christmas
      - holiday order deadline
      - last posting dates in December
    answer: >-
      Order by **17 December** with standard delivery to have it in time for
      Christmas. With express delivery, order by 2 pm on 21 December.
    enabled: false

# Things customers ask that no entry should answer. Listing them helps the bot
# say that it doesn't know instead of picking the nearest entry.
out_of_scope:
  - Do you sell insurance?
  - Are you hiring?
  - Can I sell my own products on your site?
  - What's the weather like today?
  - Do you offer gift wrapping?
  - How do I set up two-factor authentication?
  - How do I change the email address on my account?
  - I was charged twice
  - How do I write or delete a review?
