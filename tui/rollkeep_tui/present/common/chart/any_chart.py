"""Either kind of chart."""

from rollkeep_tui.present.common.chart.column_chart import ColumnChart
from rollkeep_tui.present.common.chart.line_chart import LineChart

AnyChart = ColumnChart | LineChart
