# The console's words. A key that ends in _one is the singular.

# Every page
console: qabot console
other_language: 中文
other_language_code: zh
overview: Overview
review: Review
bank: Bank
try: Try it
customers: Customer data
sign_in: Sign in
sign_out: Sign out
secret: Admin secret
secret_set: Whoever runs the server set it, as QABOT_ADMIN_SECRET.
secret_link: None is set, so open the sign-in link that the server printed when it started.
wrong_secret: That is not the secret.
too_many_tries: Too many tries. Wait a minute.
signed_out: You were signed out, so nothing was saved. Sign in, which opens a new tab. Then reload this one to carry on.
stale_form: That page is from an earlier sign-in, so nothing was saved yet.
previous: Previous
next: Next
page_of: Page {page} of {pages}
cancel: Cancel
entry: Entry
question: Question
problem: That didn't work
to_bank: Back to the bank
kept: What you entered is kept on this page.
try_again: Try again
broken: The bank's files have a mistake, so customers still get the last good version.

# Saving and undoing
saved: Saved.
undone: Undone.
undo: Undo
latest: "Latest change:"
did_phrasing: Added phrasings to “{subject}”.
did_not_question: Added look-alikes to “{subject}”.
did_out_of_scope: Marked messages as out of scope.
did_back_in_scope: Removed an out-of-scope line.
did_dismiss: Dismissed messages.
did_new_entry: Added “{subject}”.
did_edit: Edited “{subject}”.
did_enable: Enabled “{subject}”.
did_disable: Disabled “{subject}”.
did_upload: Uploaded {subject}.
did_convert: Made the spreadsheet editable.
conflict: Someone changed the bank meanwhile, so nothing was saved. Check it again before you save.
overtaken: They changed this same entry. Go back to compare their version with yours, which is kept.
start_again: They changed the same entries, so please start again from the bank.
cannot_undo: Undoing now would wipe out that later change. Edit the entry instead.
not_yaml: This is kept in a spreadsheet, which has to be made editable first.
no_change: Nothing would change.

# Overview
days: "{n} days"
date: "{day} {month_name}"
asked: Questions
kind_answer: Answered
kind_clarify: Offered choices
kind_fallback: Missed
kind_handoff: Handed to a person
volume: Questions a day
outcomes: Where the bot fell short
top_entries: Top entries
worst_entries: Worst-rated entries
times_given: Times given
up: Helped
down: Didn't help
no_dislikes: No answer was rated down.
no_questions: No customer has asked anything in this period.

# Review
review_intro: What the bot missed, grouped by meaning. Each button acts on the ticked messages.
all: All
missing: Missing entry
phrasing: New phrasing
asked_times: Asked {n:,} times
asked_times_one: Asked once
picked_times: picked {n:,}×
rated_down: rated down
more_messages: "{n} more"
tick_all: Tick them all
nearest_entries: Does an entry already answer this?
is_disabled: "A disabled entry has this question:"
other_entry: Search the entries
add_phrasing: Add to this entry
phrasing_tip: The ticked messages become ways of asking for the chosen entry.
not_question: Only looks like it
not_question_tip: The chosen entry must not answer these, and no other entry does.
write_entry: Write a new entry
out_of_scope: Out of scope
out_of_scope_tip: The bot should never answer these.
dismiss: Dismiss
dismiss_tip: Hide these messages, and leave the bank as it is.
none_ticked: Tick at least one message.
choose_entry: Choose an entry first, from the suggestions or by searching.
already_stored: One of these messages is already a question of an entry. Take it out of that entry first.
grouping: Grouping the messages. This page will refresh by itself.
regrouping: The latest messages and changes are still being worked in.
reload: Refresh
no_gaps: Nothing to review.
download_cases: Download the decisions as labelled cases

# Bank
entries: "{n:,} entries"
entries_one: 1 entry
phrasings: "{n:,} phrasings"
phrasings_one: 1 phrasing
warnings: "{n:,} things to look at"
warnings_one: 1 thing to look at
search: Search
search_tip: Search questions and answers
nothing_found: No entry has those words.
add_entry: Add an entry
edit_entry: Edit entry
edit: Edit
enable: Enable
disable: Disable
remove: Remove
search_for_more: These are the latest. Search to find others.
disabled: disabled
hands_off: hands off
is_follow_up: follow-up
no_such_entry: That entry is no longer in the bank.
is_sheet: "{names} is a spreadsheet. To edit it here, make an editable copy; the original stays as it is and is no longer read."
convert: Make it editable
download_sheet: Download
upload_sheet: Upload a spreadsheet
sheet: Spreadsheet
sheet_tip: It needs a column of questions and one of answers. Rows add or update entries; nothing is removed.
encoding: Text encoding, for a CSV
not_a_sheet: Choose an Excel, CSV or TSV file.
wrong_encoding: That is not the file's text encoding. Upload it again with another (Excel saves GBK on Chinese Windows, and cp1252 on Western), or save it as .xlsx.
too_large: The file is over the limit of 10 MB. Split it in two.

# An entry
questions: Questions
questions_tip: One a line. The first is the title that customers see.
answer: Answer
answer_tip: Markdown works, as in **bold** and [a link](https://example.com).
translation: Answer in {language}
translation_tip: For customers who write in that language.
not_questions: Look-alikes
not_questions_tip: Questions that must not get this answer, one a line.
enabled: In use
handoff: Hand the customer to a person after this answer
context_only: Only as a follow-up to another entry
more_options: Buttons, links and more
follow_ups: Follow-up buttons
follow_ups_tip: "One a line: an entry's id, or id | label."
links: Links
links_tip: "One a line: title | address."
metadata: Filters
metadata_tip: "Who it is for, one a line, as in region: eu."
image: Picture
image_tip: Its web address.
file: File to keep it in
needs_question: An entry needs at least one question.
needs_answer: An entry needs an answer, or follow-up buttons.
theirs: How the saved version differs from yours
theirs_tip: Green is only in theirs, and red only in yours. Copy what you want to keep into the form below.

# The preview
preview: Preview
before_saving: Before you save
edit_size: "Entries: {added:,} new, {changed:,} changed. Nothing is saved yet."
save: Save
keep_editing: Keep editing
moved: "{n:,} known questions would get a different answer"
moved_one: 1 known question would get a different answer
none_moved: No known question would go to a different entry
checked: "Checked: {n:,}, from this change, past decisions and recent customers."
now: Now
after_saving: After saving
gets_clarify: a choice of entries
gets_fallback: no answer
better: now right
worse: now wrong
new: New
changed: Changed
now_on: turned on
now_off: turned off
more_entries: And {n:,} more.
left_out: Not carried over

# Try it
try_intro: Ask as a customer would. Nothing here is logged.
try_tip: Type a question
filters_tip: "Filters, as in region: eu"
ask: Ask
why_answer: The bot is {confidence} sure, and answers from {threshold}.
why_clarify: The best entry has {confidence}. It needs {threshold} and a lead over the next, so the customer gets choices.
why_fallback: The best entry has only {confidence}, and an answer needs {threshold}.
read_as: It read the question as “{text}”.
candidates: Entries it considered
confidence: Confidence
why: Why
nearest: "Closest phrasing: “{text}”"
doubt: Marked down because {reason}.
the message is nearer to one of its not_questions: the message is nearer to one of its look-alikes
scores: Scores

# Customer data
customers_intro: When a customer asks to be forgotten, find them here and delete all that the bot keeps of them.
clue: Their session id, a reply id, or words that they wrote
find: Find
customer_wrote: A customer with {n:,} messages
customer_wrote_one: A customer with 1 message
erase: Delete their data
sure: Delete this customer's data? This cannot be undone.
erased: The customer's data was deleted.
words_in_bank: "The bank has these same words, and deleting leaves them there:"
no_customer: No customer matches.
