"""Moves of the mouse are cheap, and still keep their place among keys and clicks."""

from textual import events

from tests.app.driving import running


def mouse(kind, place):
    x, y = place
    return kind(None, x, y, 0, 0, 0 if kind is events.MouseMove else 1, False, False, False, x, y)


def spy_on_routing(app):
    routed = []
    route = app._inputs._route

    async def noting(event):
        routed.append(event)
        await route(event)

    app._inputs._route = noting
    return routed


async def test_of_moves_that_come_together_only_the_last_is_handled():
    async with running() as user:
        routed = spy_on_routing(user.app)
        button = user.app.screen.query_one("#options")
        moves = [mouse(events.MouseMove, (x, 10)) for x in range(50)]
        moves.append(mouse(events.MouseMove, button.region.offset))
        for move in moves:
            user.app._inputs.put(move)
        await user.rest()
        assert routed == moves[-1:]
        assert user.app.mouse_over is button


async def test_a_move_before_a_click_or_a_key_is_handled_before_it():
    async with running() as user:
        routed = spy_on_routing(user.app)
        inputs = [
            mouse(events.MouseMove, (5, 10)),
            events.Key("right", None),
            mouse(events.MouseMove, (6, 10)),
            mouse(events.MouseDown, (6, 10)),
            mouse(events.MouseMove, (7, 10)),
            mouse(events.MouseUp, (7, 10)),
        ]
        for each in inputs:
            user.app._inputs.put(each)
        await user.rest()
        assert routed == inputs
        assert "Pool: 7k3" in user.words()


async def test_the_mouse_may_reach_a_chart_that_has_grown_before_it_is_drawn_again():
    async with running() as user:
        plot = user.app.screen.query_one("ChartPlot")
        assert plot.render_line(plot.size.height + 20).text.strip() == ""
