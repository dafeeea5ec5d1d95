"""How long 100,000 rows take to import, beside the library that reads them.

python -m benchmarks.importing [--rows N]

An import is everything but start-up: reading, grouping, checking and writing the YAML. Each
figure is the best of three runs, in processor time.
"""

import argparse
import csv
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import xlsxwriter
import yaml
from python_calamine import CalamineWorkbook

from qabot.bank.reading import read_bank
from qabot.bank.writing import bank_to_yaml
from qabot.exchange.importing import import_files
from qabot.settings import Settings


def make_rows(count: int, questions_an_answer: int) -> list[list[str]]:
    chance = random.Random(0)
    words = ["".join(chance.choices("etaoinshrdlucm", k=chance.randint(2, 8))) for _ in range(5000)]

    def sentence(length: int) -> str:
        return " ".join(chance.choices(words, k=length)).capitalize()

    answers = [f"{sentence(12)}, {sentence(12)}." for _ in range(count // questions_an_answer + 1)]
    rows = [[f"{sentence(8)}?", answers[row // questions_an_answer]] for row in range(count)]
    return [["Question", "Answer"], *rows]


def save(rows: list[list[str]], folder: Path) -> None:
    with (folder / "faq.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    with xlsxwriter.Workbook(folder / "faq.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)


def read_csv(path: Path) -> object:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))


def read_xlsx(path: Path) -> object:
    book = CalamineWorkbook.from_path(path)
    return book.get_sheet_by_index(0, load_merged_cells=False).to_python()


def read_yaml(path: Path) -> object:
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


def run_import(path: Path) -> None:
    text = bank_to_yaml(import_files([path], Settings()).bank)
    path.with_name("imported.yml").write_text(text, encoding="utf-8")


def seconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    rows = parser.parse_args().rows
    print("| File | Questions an answer | Library | Import | Ratio | Read as a bank |")
    print("|---|---|---|---|---|---|")
    readers = {"faq.xlsx": read_xlsx, "faq.csv": read_csv, "imported.yml": read_yaml}
    for questions in (10, 1):
        with tempfile.TemporaryDirectory() as folder:
            save(make_rows(rows, questions), Path(folder))
            for name, read in readers.items():
                path = Path(folder, name)
                library, ours = seconds(partial(read, path)), seconds(partial(run_import, path))
                as_bank = seconds(partial(read_bank, path, Settings()))
                print(
                    f"| {path.suffix[1:].upper()} | {questions} | {library:.2f} s | {ours:.2f} s"
                    f" | {ours / library:.1f} | {as_bank:.2f} s |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
