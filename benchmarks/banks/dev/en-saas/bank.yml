faqs:
  - id: pricing
    questions:
      - How much does it cost?
      - What plans do you have?
    answer: Free covers up to 3 users and 5 projects. Pro is $10 per user per month and Business is $18. Paying yearly saves 20%.
  - id: trial
    questions:
      - Is there a free trial?
    answer: You can try Business free for 14 days with no credit card. When it ends you drop to the Free plan automatically.
  - id: upgrade
    questions:
      - How do I upgrade my plan?
    answer: Go to Settings > Billing > Change plan. Upgrades start immediately and are prorated for the rest of the billing period.
  - id: cancel
    questions:
      - How do I cancel my subscription?
      - Stop auto-renewal
    answer: Go to Settings > Billing > Cancel subscription. You keep paid features until the end of the period and your projects aren't deleted.
  - id: refund
    questions:
      - Can I get a refund?
    answer: Yearly plans are refunded in full within 30 days of the charge if you email billing@example.com. Monthly plans aren't refundable.
  - id: invoices
    questions:
      - Where are my invoices?
    answer: Download them as PDFs from Settings > Billing > History. You can add a VAT number or PO number on the same page.
  - id: update-card
    questions:
      - How do I update my credit card?
      - Change payment method
    answer: The workspace owner can replace the card under Settings > Billing > Payment method. We retry failed payments after 3 and 7 days.
  - id: password
    questions:
      - I forgot my password
      - Can't log in
    answer: Click Forgot password on the login page. The reset link expires after 30 minutes.
  - id: enable-2fa
    questions:
      - How do I turn on two-factor authentication?
    answer: Open Profile > Security > Enable 2FA and scan the QR code with an app like Authy or Google Authenticator. SMS codes aren't supported.
  - id: sso
    questions:
      - Do you support SSO?
    answer: SAML single sign-on is included in the Business plan. It works with Okta, Microsoft Entra and OneLogin.
  - id: invite
    questions:
      - How do I invite a teammate?
      - Add users
    answer: Go to Settings > Members > Invite and enter their email. Invitations expire after 7 days.
  - id: guests
    questions:
      - Can I share a project with a client?
      - Guest access
    answer: Click Share on the project and add them as a guest. Guests are free and can view and comment but not edit.
  - id: export
    questions:
      - How do I export my data?
    answer: Settings > Data > Export gives you all projects as CSV or JSON, with attachments in a zip. We email the download link within an hour.
  - id: import
    questions:
      - Can I import from another tool?
    answer: Settings > Data > Import takes Trello, Asana and Jira projects, or a CSV of up to 10,000 rows.
  - id: restore
    questions:
      - I deleted a task by accident
      - Restore deleted items
    answer: Deleted tasks and projects stay in Trash, at the bottom of the sidebar, for 30 days. Open it and click Restore.
  - id: slack
    questions:
      - How do I connect Slack?
    answer: Go to Settings > Integrations > Slack and pick a channel for each project. You can then create tasks with the /task command.
  - id: error-401
    questions:
      - API returns error 401
    answer: Your API token is missing or has expired. Tokens last 90 days; make a new one under Profile > API and send it as a Bearer header.
  - id: error-429
    questions:
      - API returns error 429
    answer: You've hit the rate limit of 120 requests a minute. Wait for the number of seconds in the Retry-After header.
  - id: notifications
    questions:
      - How do I turn off email notifications?
    answer: Untick the emails you don't want under Profile > Notifications, or switch to one daily digest.
  - id: mobile
    questions:
      - Is there a mobile app?
    answer: Yes, for iOS 16 and Android 11 or later. It works offline and syncs when you reconnect.
