import pytest

BANK = r"""
- id: refund
  questions: [How long does a refund take?, when will I get my money back, refund timing]
  answer: "Five days.\nThen [bold]smile[/red] :smile: \e[2J"
  links: [{title: Policy, url: "https://example.com/refunds"}]
  follow_ups: [late]
- id: late
  question: It has been longer than that
  context_only: true
  answer: Let me get a colleague.
  handoff: true
- id: post-eu
  questions: [What does delivery cost?, shipping price]
  answer: Four euros.
  metadata: {region: eu}
- id: post-us
  questions: [What does delivery cost?, shipping price]
  answer: Five dollars.
  metadata: {region: us}
- id: password
  questions: [How do I reset my password?, I forgot my password, cannot log in]
  answer: Use the link on the sign-in page.
"""


@pytest.fixture(scope="session")
def small_bank(tmp_path_factory):
    """Shared, so that it is built once. A test that changes it takes a copy."""
    path = tmp_path_factory.mktemp("cli") / "small.yml"
    path.write_text(BANK, encoding="utf-8")
    return path


@pytest.fixture
def bank(small_bank, monkeypatch):
    monkeypatch.setenv("QABOT_BANK", str(small_bank))
    monkeypatch.setenv("COLUMNS", "120")
    return small_bank
