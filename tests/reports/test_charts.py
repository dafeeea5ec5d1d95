from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from qabot.reports import charts, page
from qabot.reports.charts import Axis, Series, line_chart, scatter_chart

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = '"><script>alert(1)</script>{0}'


def plotted(chart):
    line = ElementTree.fromstring(chart).find(f"{SVG}polyline")
    return [tuple(map(float, point.split(","))) for point in line.get("points").split()]


def test_points_land_where_the_axes_say():
    share = Axis("share", 0, 1, ".0%")
    chart = line_chart("t", [Series("s", [(0, 0), (0.5, float("nan")), (1, 1)])], share, share)
    assert plotted(chart) == [(charts.LEFT, charts.BOTTOM), (charts.RIGHT, charts.TOP)]
    assert ">40%<" in chart


@given(st.lists(st.tuples(st.floats(-1e6, 1e6, width=32), st.floats(-1e6, 1e6, width=32))))
def test_any_data_stays_inside_the_frame(points):
    drawn = plotted(line_chart("t", [Series("s", points)], Axis("x"), Axis("y")))
    assert bool(drawn) == bool(points)
    assert all(charts.LEFT <= x <= charts.RIGHT for x, _ in drawn)
    assert all(charts.TOP <= y <= charts.BOTTOM for _, y in drawn)


def test_a_scatter_on_a_log_axis_labels_its_dots():
    notes = ["slow", HOSTILE, "fast", "unplottable"]
    series = [Series("s", [(100, 1), (10, 2), (1, 3), (0, 4)], notes=notes)]
    chart = ElementTree.fromstring(scatter_chart("t", series, Axis("x", log=True), Axis("y")))
    lefts = [float(dot.get("cx")) for dot in chart.iter(f"{SVG}circle")]
    assert lefts == [charts.RIGHT, (charts.LEFT + charts.RIGHT) / 2, charts.LEFT]
    assert {text.text for text in chart.iter(f"{SVG}text")} & set(notes) == set(notes[:3])


def test_text_stays_text_everywhere():
    series = [Series(HOSTILE, [(0, 0)], notes=[HOSTILE])] * 2
    chart = line_chart(HOSTILE, series, Axis(HOSTILE), Axis(HOSTILE))
    html = page.page(
        HOSTILE,
        HOSTILE,
        page.section(HOSTILE, page.paragraph(HOSTILE), page.tiles([(HOSTILE, HOSTILE)])),
        page.table([HOSTILE], [[HOSTILE]]),
        page.figures((HOSTILE, chart)),
    )
    assert "<script" not in html
    assert html.count("&lt;script&gt;") == 17
    assert ElementTree.fromstring(chart).get("aria-label") == HOSTILE
