"""The full-screen app: the only Textual code.

Traps:

- From Python 3.12, Textual starts tasks eagerly, so a widget mounts before its screen is the current one: do
  not ask for `app.screen` in `on_mount`. `run_test` does not start them so; `running` in
  `tests/app/driving.py` does.
- A Textual thread worker cannot be killed. Slow work goes through `NewestJob`, which drops it between steps,
  and work on files through `Home.submit`, or `Home.submit_and_forget` if nobody waits for it.
- Quitting waits for the step in hand, so keep each step of slow work to a fraction of a second.
- Textual handles an input later than it routes it, so `InputQueue` hands them over one at a time.
- It tells a paste from typing, and a doubled Enter from two, by the time that each input bears. So `User` in
  `tests/app/driving.py` dates its inputs a second apart, unless they are sent `together`.
- A fighter may have thousands of plans. The UI thread takes `plain_action_on`, and never lists them.
- A move of the mouse waits for nothing, and one that another follows at once is dropped.
- Each widget costs some 3 ms at the start, and a little at every key; `make bench ONLY="start response"`
  shows a loss.
- `:focus-within`, and a change of class, style all that a widget holds again. `Panel` styles only itself.
- A `RadioSet` that is changed from the handler of another's `Changed` never hears of it, and lights two
  options.
- A plain string is markup to Textual. Users' text goes in a `Text` widget, a `Content`, or `markup=False`.
- A `Select` posts `Changed` when code sets it too; `show` on our controls does not.
- A change of size or of `virtual_size` lays the whole screen out, which doubles the cost of a key.
- Textual breaks a line at a no-break space; a hook stops that.
- A terminal of 16 colours shows most of a theme's colours as one grey, so the roles have their own there.
"""
