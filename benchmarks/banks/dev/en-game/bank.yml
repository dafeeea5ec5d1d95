faqs:
  - id: lost-progress
    question: I lost my progress
    answer: Open Settings > Account > Sign in and use the login you linked before. If you played as a guest, email support@example.com with your old player name and a purchase receipt.
  - id: new-device
    question: How do I move my game to a new phone?
    answer: On the old phone, link Google, Apple or Facebook under Settings > Account, then sign in with it on the new one. This works between Android and iOS.
  - id: missing-purchase
    question: I didn't receive my purchase
    answer: Restart the game and tap Shop > Restore purchases. If nothing arrives within 24 hours, email us the store receipt.
  - id: refund
    question: How do I get a refund?
    answer: Refunds are handled by the App Store or Google Play, so request one there within 48 hours. Refunded gems are taken off your balance.
  - id: free-gems
    question: How do I get free gems?
    answer: Daily quests give 20 gems and the 7-day login streak gives 100. You can also watch up to 5 videos a day for 5 gems each.
  - id: energy
    question: How does energy work?
    answer: Each battle costs 6 energy and you regain 1 every 5 minutes, up to 60. A full refill is 50 gems.
  - id: season-pass
    question: What is the Season Pass?
    answer: It costs $7.99 and unlocks 50 premium reward tiers and an exclusive skin. A season lasts 6 weeks and the pass doesn't auto-renew.
  - id: remove-ads
    question: Can I remove ads?
    answer: The No Ads pack is a one-time $4.99 in the Shop. Optional reward videos stay available.
  - id: crash
    question: The game keeps crashing
    answer: Update to the latest version, free up 1 GB of storage and restart your device. Turning on Low Graphics in Settings helps on older phones.
  - id: error-102
    question: Error 102
    answer: The game can't reach our servers. Turn off any VPN and try switching between Wi-Fi and mobile data.
  - id: join-guild
    question: How do I join a guild?
    answer: Guilds unlock at level 10. Tap the shield icon, search by name and press Apply. Each guild holds 30 players.
  - id: change-name
    question: How do I change my name?
    answer: Tap your avatar and then the pencil. The first change is free and later ones cost 200 gems.
  - id: report-player
    question: How do I report a player?
    answer: Open their profile, tap the flag and choose cheating or abusive chat. We review reports within 48 hours and they stay anonymous.
  - id: banned
    question: Why was I banned?
    answer: Accounts are banned for cheating, account sharing or abusive chat. To appeal, email appeals@example.com with your player ID within 30 days.
