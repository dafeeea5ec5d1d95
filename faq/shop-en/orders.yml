# Orders, delivery and returns for an example clothing and homeware shop.
#
# Each entry is one answer and the ways customers ask for it. To add your own,
# copy an entry and change the words. Indent with spaces, never tabs.
# Lines that start with a hash sign are notes like this one: the bot skips them.
# After an edit, run `qabot check` to catch mistakes.

faqs:
  # The id is your own short name for the entry. The first question is its
  # title, which customers see on buttons, so make that one tidy. Write the rest
  # the way customers do. Text under `answer: >-` may run over several lines.
  - id: track-order
    questions:
      - Where is my order?
      - How do I track my parcel?
      - has my order shipped yet
      - I haven't received a tracking number
      - my package still hasn't arrived
      - Can you check the status of my order?
      - when will the things I ordered get here
      - I ordered days ago and there is no sign of it
      - where can I find the tracking page
      - my delivery is running late
    answer: >-
      Open **My account > Orders** and choose **Track** to see where your parcel
      is and the day it is due. We also email you a tracking link when it leaves
      our warehouse. Tracking can take up to 24 hours to start updating.
    # Links are shown under the answer.
    links:
      - title: Track your order
        url: https://shop.example.com/account/orders
    # Follow-ups are the ids of other entries, offered as buttons.
    follow_ups: [missing-parcel, delivery-time]
    # The same answer in other languages, by language code.
    translations:
      zh: 打开“我的账户 > 订单”并点击“查看物流”，即可看到包裹位置和预计送达日期。包裹出库时，我们也会通过邮件发送查询链接。物流信息最长可能需要 24 小时才开始更新。

  - id: missing-parcel
    questions:
      - My order says delivered but I don't have it
      - tracking shows delivered and there's nothing here
      - I think my parcel was stolen
      - the courier left my package at the wrong house
      - Marked as delivered, never received
    answer: >-
      Please check the delivery photo on your tracking page, then try your
      neighbours and any safe place. If the parcel hasn't turned up after 48
      hours, report it under **My account > Orders**. We will send it again or
      refund you in full.
    follow_ups: [human]

  - id: cancel-order
    questions:
      - How do I cancel my order?
      - I ordered by mistake
      - please stop my order before it ships
      - Is it too late to cancel?
      - I placed the same order twice and only want one
      - I no longer want what I just bought
      - I've changed my mind, please don't ship it
      - can I get an order cancelled
    # Look-alikes that must not get this answer.
    not_questions:
      - Don't cancel my order
      - Why was my order cancelled?
    answer: >-
      You can cancel free of charge until your order ships: open
      **My account > Orders** and choose **Cancel order**. If it has already
      shipped, refuse the delivery or return it for a full refund.
    follow_ups: [refund-time, return-item]

  - id: change-order
    questions:
      - Can I change my order after placing it?
      - I want to add something to my order
      - I picked the wrong colour at checkout
      - edit the quantity on an order I just made
      - can I switch the size before you send it
    answer: >-
      You can change sizes, colours and quantities, or add items, for one hour
      after you pay. Open **My account > Orders** and choose **Edit order**.
      After that, cancel the order and place a new one.
    follow_ups: [cancel-order]

  - id: change-address
    questions:
      - How do I change my delivery address?
      - I entered the wrong address
      - can you send it to my office instead
      - I've moved and the order is going to my old place
      - there's a mistake in my postcode
    answer: >-
      Until your order ships, open **My account > Orders** and choose
      **Change address**. Once it is on its way, use the courier's link in your
      tracking email to redirect it.

  # An entry with follow-ups and no answer is a menu: it only shows buttons.
  # Give a follow-up a label to choose the words on its button.
  - id: delivery-menu
    questions:
      - Delivery information
      - I have a question about shipping
      - tell me about delivery
      - help with shipping
    follow_ups:
      - {id: track-order, label: Track my order}
      - {id: delivery-time, label: Delivery times}
      - {id: delivery-cost, label: Delivery prices}
      - {id: delivery-countries, label: Where we deliver}

  - id: delivery-time
    questions:
      - How long does delivery take?
      - how fast do you ship
      - Do you offer next-day delivery?
      - If I order today, when will it come?
      - I need it by the weekend
      - is there an express option
    answer: >-
      Standard delivery takes **3 to 5 working days**. Express orders placed
      before 2 pm arrive the next working day. We don't deliver on Sundays or
      public holidays.
    follow_ups: [delivery-cost]

  - id: delivery-cost
    questions:
      - How much does delivery cost?
      - is shipping free
      - What do I need to spend to get free delivery?
      - postage charges
      - what's the price of express shipping
      - do I have to pay for shipping on a small order
    answer: >-
      Standard delivery is free on orders of €50 or $50 and over, and costs
      €4.95 or $4.95 below that. Express delivery is €9.95 or $9.95 on any order.

  - id: delivery-countries
    questions:
      - Which countries do you deliver to?
      - do you ship internationally
      - Can I order from abroad?
      - do you send to Germany
      - Is delivery available outside the US?
      - I live in Spain, do you deliver there
    answer: >-
      We deliver to every country in the European Union and to all 50 US states.
      We can't deliver anywhere else yet, or to PO boxes.

  # These two share a question but answer it differently. Metadata keeps them
  # apart: your website tells the bot which region the customer is in.
  - id: tax-eu
    questions:
      - Do your prices include tax?
      - Is VAT included?
      - what rate of VAT do you charge
      - Will I pay customs fees in the EU?
    answer: >-
      All prices in euros include VAT at your country's rate. Orders ship from
      inside the EU, so there are no customs fees to pay.
    metadata: {region: eu}

  - id: tax-us
    questions:
      - Do your prices include tax?
      - Do you charge sales tax?
      - why was state tax added at checkout
      - Will I pay import duty in the US?
    answer: >-
      Prices in dollars don't include sales tax, which we add at checkout based
      on your delivery address. Orders ship from inside the US, so there is no
      import duty to pay.
    metadata: {region: us}

  # Text under `answer: |-` keeps its line breaks, which a list needs.
  - id: return-item
    questions:
      - How do I return an item?
      - What is your return policy?
      - I want to send something back
      - are returns free
      - How many days do I have to return something?
      - where do I get a return label
      - I don't like it and want a refund
      - how do I get it back to you
      - do returns need their tags on
    not_questions:
      - What is your privacy policy?
    answer: |-
      Returns are free within **30 days** of delivery, for unused items with their tags on.

      1. Open **My account > Orders** and choose **Return items**.
      2. Print the prepaid label and stick it on the parcel.
      3. Hand it in at any post office and keep the receipt.
    links:
      - title: Start a return
        url: https://shop.example.com/returns
    follow_ups: [refund-time, exchange-item]

  - id: exchange-item
    questions:
      - Can I exchange an item?
      - it doesn't fit, can I get another size
      - I'd like to swap this for a different colour
      - do you do exchanges
      - The one I received is too big and I need a smaller one
      - they are too tight, can I trade them for a bigger pair
    answer: >-
      You can swap an unused item for another size or colour within 30 days, free
      of charge. Open **My account > Orders** and choose **Exchange**. We send the
      new one as soon as the post office scans your return.

  - id: damaged-item
    questions:
      - My item arrived damaged
      - it was broken when I opened the box
      - The product is faulty
      - there's a tear in the shirt you sent
      - it fell apart after a few weeks, is there a warranty
      - it came smashed to pieces
    answer: >-
      We're sorry about that. Email a photo and your order number to
      help@example.com and we will replace or refund it, with no need to send it
      back. Faults are covered for two years from delivery.

  - id: wrong-item
    questions:
      - I received the wrong item
      - this isn't what I ordered
      - Something is missing from my parcel
      - I paid for three and only got two
      - you sent me someone else's order
      - I ordered a red one and got a black one
      - part of my order was not in the box
    answer: >-
      Sorry for the mix-up. Open **My account > Orders**, choose
      **Report a problem** and tick what is wrong or missing. We will send the
      right item by express delivery at no cost.

  - id: refund-time
    questions:
      - How long does a refund take?
      - when will I get my money back
      - Where is my refund?
      - I sent my return and haven't been refunded
      - does the refund go back on my card
    not_questions:
      - Can I refund a gift card?
    answer: >-
      Refunds arrive within **5 working days** of your return reaching us, or of
      your cancelling. The money goes back the way you paid, and we email you
      when it is on its way.
    follow_ups:
      - {id: refund-late, label: It has been longer than that}

  # `context_only` entries make sense only as a reply, so the bot uses this one
  # only after an entry that lists it as a follow-up.
  # `handoff` marks the conversation as needing a person from your team.
  - id: refund-late
    questions:
      - It has been longer than that
      - it's already been two weeks
      - I've waited more than 5 days
      - still nothing
    answer: >-
      Sorry, your refund should have reached you by now. I'll pass you to a
      colleague who can trace it. Please have your order number ready.
    context_only: true
    handoff: true

# Words that mean the same thing in your shop, one group a line.
synonyms:
  - [parcel, package, shipment]
  - [postcode, zip code, postal code]
