faqs:
  - id: plans
    questions:
      - How much does it cost?
      - what plans are there
      - monthly price
      - difference between Basic and Premium
    answer: Basic is $6.99 a month, with ads, in HD. Standard is $11.99 without ads. Premium is $16.99 and adds 4K and Dolby Atmos.
  - id: trial
    questions:
      - Is there a free trial?
      - can I try before paying
      - first week free
    answer: Yes, 7 days for new members. A card is required.
  - id: cancel
    questions:
      - How do I cancel?
      - end my subscription
      - stop billing me
      - I want to leave
      - turn off auto renew
    answer: Go to Account > Membership > Cancel. You can watch until the end of the period you paid for.
  - id: change-plan
    questions:
      - How do I change my plan?
      - upgrade to Premium
      - downgrade
    answer: Go to Account > Change plan. Upgrades start at once and downgrades on your next billing date.
  - id: card
    questions:
      - How do I update my payment method?
      - new credit card
      - my payment failed
      - card expired
    answer: Enter the new details under Account > Billing. We retry failed payments for 7 days before pausing your account.
  - id: password
    questions:
      - I forgot my password
      - can't sign in
      - reset password
    answer: Choose Forgot password on the sign-in screen. The emailed link lasts 30 minutes.
  - id: hacked
    questions:
      - Someone else is using my account
      - sign out of all devices
      - I think I was hacked
      - strange shows in my history
    answer: Change your password, then choose Account > Security > Sign out everywhere.
  - id: screens
    questions:
      - How many people can watch at once?
      - simultaneous streams
      - too many screens message
    answer: One on Basic, two on Standard and four on Premium.
  - id: devices
    questions:
      - Which devices are supported?
      - does it work on Roku
      - smart TV app
      - can I use Chromecast
    answer: iOS, Android, web browsers, Roku, Fire TV, Apple TV, Chromecast, PS5, Xbox, and Samsung and LG TVs from 2018 on.
  - id: download
    questions:
      - Can I download shows?
      - watch offline
      - save episodes for a flight
    answer: Yes, in the phone and tablet apps on Standard and Premium. Downloads expire after 30 days.
  - id: buffering
    questions:
      - The video keeps buffering
      - playback freezes
      - blurry picture
      - stream is laggy
      - spinning circle
      - poor quality
    answer: You need 5 Mbps for HD and 20 for 4K. Restart your router and device, move closer to the router or use a cable.
  - id: subtitles
    questions:
      - How do I turn on subtitles?
      - closed captions
      - change audio language
    answer: While playing, tap the speech bubble to choose subtitles or audio, or to turn subtitles off.
  - id: parental
    questions:
      - How do I set parental controls?
      - kids profile
      - block adult content
      - lock a profile with a PIN
    answer: Under Profiles > Edit, set an age rating and a 4-digit PIN.
  - id: abroad
    questions:
      - Can I watch abroad?
      - using it on vacation
      - does it work in other countries
    answer: Yes, for up to 60 days a trip. The catalogue varies by country.
  - id: history
    questions:
      - How do I clear my watch history?
      - remove from Continue Watching
      - hide what I watched
    answer: Open Profile > Viewing activity and hide one title or all of them.
