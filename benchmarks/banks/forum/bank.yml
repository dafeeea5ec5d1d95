faqs:
  - id: q1
    question: How do I freeze the first column in Excel?
    answer: "View > Freeze Panes > Freeze First Column."
  - id: q2
    question: How to remove blank rows from an Excel sheet
    answer: "Select the range, use Go To Special > Blanks, then delete the rows."
  - id: q3
    question: How can I count unique values in an Excel column?
    answer: "Use COUNTA(UNIQUE(A:A)), or a pivot table with a distinct count."
  - id: q4
    question: Why does Excel drop the leading zeros from my numbers?
    answer: "It reads them as numbers. Format the cells as text before typing or importing."
  - id: q5
    question: How do I combine text from two cells in Excel?
    answer: "Use the ampersand, or TEXTJOIN when you want a separator."
  - id: q6
    question: How to split one Excel column into several by a comma
    answer: "Data > Text to Columns, and choose the comma as the delimiter."
  - id: q7
    question: Can I password protect a single sheet in an Excel workbook?
    answer: "Review > Protect Sheet stops edits, but it does not hide the contents."
  - id: q8
    question: How do I make a drop-down list in an Excel cell?
    answer: "Data > Data Validation > List, then give the range of choices."
  - id: q9
    question: How can I highlight duplicate values in Excel?
    answer: "Home > Conditional Formatting > Highlight Cells Rules > Duplicate Values."
  - id: q10
    question: How to print an Excel sheet on one page
    answer: "In Page Layout set both the width and the height to one page."
  - id: q11
    question: Calculate the number of days between two dates in Excel
    answer: "Subtract one from the other, or use NETWORKDAYS for working days."
  - id: q12
    question: How do I recover an unsaved Excel workbook?
    answer: "File > Info > Manage Workbook > Recover Unsaved Workbooks."
  - id: q13
    question: How do I start page numbering on the third page in Word?
    answer: "Insert a section break, unlink the footer and restart the numbering."
  - id: q14
    question: How to delete a blank page at the end of a Word document
    answer: "Show the paragraph marks and delete the empty paragraphs or the break."
  - id: q15
    question: Can I make just one page landscape in Word?
    answer: "Put section breaks before and after it, then change that section's orientation."
  - id: q16
    question: How can I compare two versions of a Word document?
    answer: "Review > Compare shows the differences as tracked changes."
  - id: q17
    question: How do I update the table of contents in Word?
    answer: "Right-click it and choose Update Field."
  - id: q18
    question: How to turn off autocorrect in Word
    answer: "File > Options > Proofing > AutoCorrect Options."
  - id: q19
    question: How do I remove all comments from a Word document?
    answer: "Review > Delete > Delete All Comments in Document."
  - id: q20
    question: Is it possible to edit a PDF in Word?
    answer: "Open it from Word, which converts it. The layout may shift."
  - id: q21
    question: How do I recall an email that I sent in Outlook?
    answer: "Open it in Sent Items and choose Recall. It works only inside your organisation."
  - id: q22
    question: How can I schedule an email to be sent later in Outlook?
    answer: "Options > Delay Delivery, and set the time."
  - id: q23
    question: How to set up an out of office reply in Outlook
    answer: "File > Automatic Replies."
  - id: q24
    question: How do I export my Outlook contacts to a CSV file?
    answer: "File > Open & Export > Import/Export, then pick the Contacts folder."
  - id: q25
    question: Why are images not showing in my Outlook emails?
    answer: "Outlook blocks remote pictures. Allow them in the Trust Center."
  - id: q26
    question: How can I move emails from one sender to a folder automatically in Outlook?
    answer: "Right-click a message and choose Rules > Always Move Messages From."
  - id: q27
    question: How do I share my Outlook calendar with a colleague?
    answer: "In the calendar choose Share and set what they may see."
  - id: q28
    question: How to block a sender in Outlook
    answer: "Right-click the message and choose Junk > Block Sender."
  - id: q29
    question: How do I change my email signature in Outlook?
    answer: "File > Options > Mail > Signatures."
  - id: q30
    question: How do I take a screenshot of only one window in Windows?
    answer: "Press Alt and Print Screen, or use the Snipping Tool's window mode."
  - id: q31
    question: How can I stop programs from starting automatically in Windows?
    answer: "Disable them on the Startup tab of Task Manager."
  - id: q32
    question: How to show hidden files in Windows Explorer
    answer: "View > Show > Hidden items."
  - id: q33
    question: How do I stop Windows from restarting after updates?
    answer: "Set your active hours, or pause updates in Settings."
  - id: q34
    question: How can I find my saved Wi-Fi password in Windows?
    answer: "Open the network's properties and show the security key."
  - id: q35
    question: How do I free up disk space on the C drive in Windows?
    answer: "Run Storage Sense or Disk Cleanup, including system files."
  - id: q36
    question: How to change the default program for a file type in Windows
    answer: "Settings > Apps > Default apps, and search for the extension."
  - id: q37
    question: How do I rename many files at once in Windows?
    answer: "Select them and press F2, or use PowerRename for patterns."
  - id: q38
    question: How can I boot Windows into safe mode?
    answer: "Hold Shift while you choose Restart, then pick Startup Settings."
  - id: q39
    question: How do I clear the cache for a single site in Chrome?
    answer: "Open the developer tools, then Application > Clear site data."
  - id: q40
    question: How to reopen a tab that I closed in Chrome
    answer: "Press Ctrl, Shift and T."
  - id: q41
    question: How can I export my saved passwords from Chrome?
    answer: "Password Manager > Settings > Export passwords."
  - id: q42
    question: How do I stop websites from asking to send notifications in Chrome?
    answer: "Settings > Privacy > Site settings > Notifications."
  - id: q43
    question: Why does Chrome use so much memory?
    answer: "Each tab and extension has a process. Memory Saver puts idle tabs to sleep."
  - id: q44
    question: How to move my bookmarks from Chrome to Firefox
    answer: "In Firefox choose Import Data from Another Browser."
  - id: q45
    question: How do I change where Chrome saves downloads?
    answer: "Settings > Downloads > Location."
  - id: q46
    question: Can I take a screenshot of a whole web page in Firefox?
    answer: "Right-click the page, choose Take Screenshot and then Save full page."
  - id: q47
    question: How do I stop videos from playing automatically in Firefox?
    answer: "Settings > Privacy & Security > Autoplay."
  - id: q48
    question: How do I record a Zoom meeting?
    answer: "The host presses Record, or lets you do so."
  - id: q49
    question: How can I share my computer's audio in Zoom?
    answer: "Tick Share sound when you share your screen."
  - id: q50
    question: How to blur my background in Zoom
    answer: "Settings > Background & Effects > Blur."
  - id: q51
    question: How do I change my display name in a Zoom meeting?
    answer: "Open Participants, point at yourself and choose Rename."
  - id: q52
    question: Can I mute everyone in a Zoom meeting?
    answer: "The host can choose Mute All in the Participants panel."
  - id: q53
    question: How do I make a PowerPoint slideshow loop continuously?
    answer: "Set Up Slide Show > Loop continuously until Esc."
  - id: q54
    question: How to reduce the file size of a PowerPoint presentation
    answer: "Compress the pictures and the media."
  - id: q55
    question: How can I see my notes while presenting in PowerPoint?
    answer: "Use Presenter View with a second screen."
  - id: q56
    question: How do I save a PowerPoint presentation as a video?
    answer: "File > Export > Create a Video."
  - id: q57
    question: How do I undo the last commit in Git?
    answer: "Run git reset HEAD~1, or git revert if it was pushed."
  - id: q58
    question: How to rename a branch in Git
    answer: "Run git branch -m with the new name."
  - id: q59
    question: How do I delete a remote branch in Git?
    answer: "Run git push origin --delete with its name."
  - id: q60
    question: How can I change the message of a commit in Git?
    answer: "Run git commit --amend, or rebase for an older one."
