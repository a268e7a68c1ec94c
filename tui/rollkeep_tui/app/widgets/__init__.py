"""Controls, dialogs, the table and the chart."""
