import pytest

from qabot.bank.reading import read_bank
from qabot.settings import Settings


def test_import_writes_clean_yaml_and_reports(cli, tmp_path):
    text = '名称,内容,备注\n怎么退款,"第一步\n\n第二步",\n退钱,"第一步\n\n第二步",\n没答案,,\n'
    (tmp_path / "old.csv").write_text(text, encoding="gbk")
    result = cli(
        "import old.csv -o faq.yml --encoding gbk --column question=名称 --column answer=B"
    )
    assert result.stdout.startswith("Read 1 entry (2 questions) from 1 table file, with 1 note")
    assert result.stderr.startswith("old.csv:8: '没答案' has no answer")
    assert (tmp_path / "faq.yml").read_text(encoding="utf-8") == (
        "faqs:\n"
        "  - id: 怎么退款\n"
        "    questions:\n"
        "      - 怎么退款\n"
        "      - 退钱\n"
        "    answer: |-\n"
        "      第一步\n"
        "\n"
        "      第二步\n"
    )


@pytest.mark.parametrize("name", ["shop.xlsx", "shop.csv"])
def test_export_then_import_gives_the_same_bank(cli, tmp_path, examples, name):
    assert cli(f"export -o {name} --bank", examples / "shop-en").exit_code == 0
    assert cli(f"import {name} -o back.yml").stderr == ""
    original = read_bank(examples / "shop-en", Settings())
    assert read_bank(tmp_path / "back.yml", Settings()) == original


@pytest.mark.parametrize("command", ["import a.csv -o kept.yml", "export --bank a.csv -o kept.csv"])
def test_nothing_is_overwritten_unasked(cli, tmp_path, command):
    (tmp_path / "a.csv").write_text("question,answer\nOpen?,At nine")
    kept = tmp_path / command.split()[-1]
    kept.write_text("mine")
    refused = cli(command)
    assert (refused.exit_code, kept.read_text()) == (1, "mine")
    assert "--force" in refused.stderr
    assert cli(f"{command} --force").exit_code == 0
    assert "At nine" in kept.read_text(encoding="utf-8")


def test_an_export_is_never_put_where_it_would_double_the_bank(cli, tmp_path):
    (tmp_path / "a.csv").write_text("question,answer\nOpen?,At nine")
    assert "part of the bank" in cli("export --bank . -o copy.csv").stderr
    assert not (tmp_path / "copy.csv").exists()
