faqs:
  - id: gmail-large
    question: How can I find the emails taking up the most space in Gmail?
    answer: Search for larger:10M, adding older_than:2y if you like. Delete what you don't need and then empty the Trash, as the space isn't freed until you do.
  - id: gmail-undo
    question: Is it possible to unsend an email in Gmail?
    answer: "Only just after sending: click Undo at the bottom left. You can raise the window to 30 seconds in Settings > General. After that it can't be recalled."
  - id: gmail-forward
    question: Automatically forward certain Gmail messages to another address
    answer: Verify the address under Settings > Forwarding, then create a filter and tick Forward it to. Filters only forward new mail.
  - id: sheets-freeze
    question: How do I keep the top row visible while scrolling in Google Sheets?
    answer: View > Freeze > 1 row. The same menu does columns.
  - id: sheets-dupes
    question: Removing duplicate rows in Google Sheets
    answer: Select the range and use Data > Data cleanup > Remove duplicates. To leave the original alone, put =UNIQUE(A:C) somewhere else.
  - id: sheets-import
    question: How to reference cells from a different Google Sheets file?
    answer: "Use =IMPORTRANGE(\"url\", \"Sheet1!A1:C10\"). It shows #REF! until you click Allow access."
  - id: drive-owner
    question: Transfer ownership of a file in Google Drive
    answer: Share it with the person, open the menu by their name and choose Transfer ownership. Work accounts can only transfer within their organisation.
  - id: docs-history
    question: Can I see an earlier version of a Google Doc?
    answer: File > Version history > See version history shows who changed what, and lets you restore it. You need edit access.
  - id: yt-time
    question: How do I link to a specific time in a YouTube video?
    answer: Right-click the video and choose Copy video URL at current time, or add ?t=90 to a youtu.be link.
  - id: fb-delete
    question: How do I permanently delete my Facebook account?
    answer: Accounts Center > Personal details > Account ownership and control > Deactivation or deletion. Logging in within 30 days lets you cancel the deletion.
  - id: fb-friends
    question: Hide my friends list on Facebook
    answer: In Settings > How people find and contact you, set Who can see your friends list to Only me. Mutual friends stay visible.
  - id: trello
    question: Where do archived Trello cards go, and how do I get one back?
    answer: Open the board menu > Archived items and click Restore. Deleted cards can't be recovered.
  - id: github-fork
    question: How do I update my GitHub fork from the web interface?
    answer: Click Sync fork, then Update branch. If there are conflicts it offers to open a pull request.
  - id: slack
    question: Stop Slack notifications outside working hours
    answer: Set a schedule under Preferences > Notifications. People can still override it once a day for urgent messages.
  - id: calendar
    question: Share a Google Calendar without showing event details
    answer: In the calendar's Settings and sharing, add the person with See only free/busy.
