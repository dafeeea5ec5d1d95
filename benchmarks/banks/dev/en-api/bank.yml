faqs:
  - id: auth
    question: How do I authenticate?
    answer: "Send your secret key in the header Authorization: Bearer KEY. Create keys under Dashboard > API keys."
  - id: e401
    question: "Error 401: invalid_api_key"
    answer: The key is missing, mistyped or revoked. Check for stray whitespace, and that you aren't sending a test key to the live host.
  - id: e403
    question: "Error 403: insufficient_scope"
    answer: The key is valid but lacks permission for this endpoint. Edit its scopes in the dashboard; changes apply within a minute.
  - id: e429
    questions:
      - "Error 429: rate_limited"
      - What are the rate limits?
    answer: You can make 100 requests a minute on Free and 2,000 on Pro. Wait for the seconds given in Retry-After and back off exponentially.
  - id: e413
    question: "Error 413: payload_too_large"
    answer: Request bodies are limited to 10 MB. Use the multipart /uploads endpoint for files up to 5 GB.
  - id: e1042
    question: "Error E1042: idempotency key reused"
    answer: You sent the same Idempotency-Key with a different body. Generate a new UUID for each operation. We remember keys for 24 hours.
  - id: e1043
    question: "Error E1043: version conflict"
    answer: The object changed after you read it. Fetch it again and retry with the new ETag in If-Match.
  - id: pagination
    question: How does pagination work?
    answer: Lists return 20 items by default and at most 100 with limit. Pass next_cursor as cursor until it is null.
  - id: signature
    question: How do I verify webhook signatures?
    answer: Compute HMAC-SHA256 of the raw body with your signing secret and compare it with X-Signature. Parsing the JSON first will break the match.
  - id: retries
    question: Are failed webhooks retried?
    answer: Yes, 8 times over 24 hours, unless you return a 2xx within 10 seconds. You can also replay them from the dashboard.
  - id: sandbox
    question: Is there a sandbox?
    answer: Yes, free, at sandbox.api.example.com with keys that start sk_test.
  - id: rotate
    question: How do I rotate an API key?
    answer: Click Roll next to the key. The old one works for 12 more hours, or tick Revoke now if it has leaked.
  - id: sdks
    question: Which SDKs are available?
    answer: Python, Node, Go and Java. There is an OpenAPI file for generating others.
  - id: cors
    question: Can I call the API from a browser?
    answer: No. We send no CORS headers, since that would expose your key. Go through your own backend.
  - id: v1
    question: When will v1 be shut down?
    answer: On 30 June next year. Until then it gets security fixes only. See the v2 migration guide.
