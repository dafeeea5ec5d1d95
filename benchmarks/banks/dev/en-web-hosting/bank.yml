faqs:
  - id: nameservers
    questions:
      - How do I point my domain to you?
      - what are your nameservers
      - connect a domain bought elsewhere
      - DNS settings
    answer: Set the nameservers at your registrar to ns1.example.net and ns2.example.net. Changes take up to 48 hours to spread.
  - id: transfer-in
    questions:
      - How do I transfer my domain to you?
      - move my domain registration here
      - inbound transfer
    answer: Unlock it at the old registrar, get the EPP code and enter it under Domains > Transfer in. It costs $12 and adds a year.
  - id: transfer-out
    questions:
      - How do I transfer my domain away?
      - get my auth code
      - unlock my domain
    answer: Under Domains > Manage, turn off the lock and click Get EPP code. Domains can't move in their first 60 days.
  - id: ssl
    questions:
      - How do I get SSL?
      - enable https
      - site says not secure
      - is the certificate free
      - renew my certificate
    answer: Turn on the free Let's Encrypt certificate under Security > SSL. It renews itself. Tick Force HTTPS to redirect visitors.
  - id: wordpress
    questions:
      - How do I install WordPress?
      - one-click installer
      - set up a blog
    answer: Choose Apps > WordPress > Install and pick a domain. It takes two minutes.
  - id: migrate
    questions:
      - Can you move my site from another host?
      - free migration
      - import my existing website
    answer: Yes, one site is free. Send your old host's details on the migration form. It takes 2 working days, with no downtime.
  - id: backup
    questions:
      - How do I restore a backup?
      - do you back up my site
      - I deleted my files
      - roll back
    answer: We back up nightly and keep 30 days. Pick a date under Files > Backups and restore files, databases or both.
  - id: mailbox
    questions:
      - How do I create an email address?
      - add a mailbox
      - email on my own domain
    answer: Go to Email > New mailbox. Each holds 5 GB.
  - id: imap
    questions:
      - What are the mail server settings?
      - set up email in Outlook
      - IMAP and SMTP ports
      - email on my iPhone
    answer: "Use mail.example.net with SSL: port 993 for IMAP and 465 for SMTP. The username is your full address."
  - id: ftp
    questions:
      - How do I upload files?
      - FTP details
      - connect with FileZilla
    answer: Use SFTP on port 22 with your panel login, or the File Manager. Put your site in public_html.
  - id: php
    questions:
      - How do I change the PHP version?
      - upgrade PHP
      - which PHP versions do you have
    answer: Pick 8.1 to 8.4 for each site under Advanced > PHP.
  - id: e500
    questions:
      - My site shows a 500 error
      - internal server error
      - white screen
    answer: Read Logs > Errors. The usual causes are a bad .htaccess line or a broken plugin; rename either to test.
  - id: e508
    questions:
      - My site shows a 508 error
      - resource limit reached
      - CPU limit exceeded
    answer: Your plan's CPU or process limit was hit. Turn on caching, block bad bots or upgrade your plan.
  - id: refund
    questions:
      - Do you have a money-back guarantee?
      - refund policy
      - can I get a refund
    answer: Yes, 30 days on hosting. Domains aren't refundable.
  - id: cron
    questions:
      - How do I set up a cron job?
      - scheduled tasks
      - run a script automatically
    answer: Under Advanced > Cron. The shortest interval is 5 minutes.
